#include "kz-harvest.h"

#include "kz-note-reader.h"
#include "kz-own-puzzles.h"
#include "kz-puzzle-text.h"
#include "kz-story.h"
#include "kz-worker.h"

struct _KzHarvest {
  GObject parent_instance;

  KzStore *store;
  char *taken; /* the key of the last accuracy */
  GCancellable *posing;
};

G_DEFINE_FINAL_TYPE (KzHarvest, kz_harvest, G_TYPE_OBJECT)

typedef struct {
  KzStudy study;
  KzColor player;
  int n_puzzles;
  KzPuzzle puzzles[KZ_CELLS];
} Crop;

static void
pose_puzzles (gpointer data, GCancellable *cancellable, GError **error)
{
  Crop *crop = data;

  for (int i = crop->study.first; i < crop->study.record.n_moves; i++) {
    if (kz_record_position (&crop->study.record, i).to_move == crop->player)
      crop->n_puzzles +=
          kz_own_puzzle_pose (&crop->study, i, &(KzMeans){ cancellable, .threads = 1 },
                              &crop->puzzles[crop->n_puzzles]);
  }
}

static void
keep_puzzles (gpointer owner, gpointer data, const GError *error)
{
  const Crop *crop = data;

  for (int i = 0; i < crop->n_puzzles; i++) {
    g_autofree char *key = g_strconcat (KZ_NOTE_OWN, crop->puzzles[i].id, NULL);
    g_autofree char *text = kz_puzzle_to_text (&crop->puzzles[i]);

    kz_put_note (KZ_HARVEST (owner)->store, key, text);
  }
}

/* Call this whenever the study changes. It does nothing until that is finished, nor unless just one
 * side was a person's throughout. */
void
kz_harvest_take (KzHarvest *self, const KzStudy *study, const KzGameDetails *details)
{
  KzColor player;

  if (!study->finished || details->reseated || !kz_game_details_find_player (details, &player))
    return;

  g_autofree char *line = kz_record_fingerprint (&study->record);
  g_autofree char *key = g_strconcat (KZ_NOTE_ACCURACY, line, NULL);
  g_autofree char *accuracy = g_strdup_printf ("%d", kz_story_of (study).sides[player].accuracy);

  if (g_strcmp0 (key, self->taken) == 0)
    return;
  kz_put_note (self->store, key, accuracy);
  g_free (self->taken);
  self->taken = g_steal_pointer (&key);

  Crop *crop = g_new0 (Crop, 1);

  crop->study = *study;
  crop->player = player;
  kz_work_start (&self->posing, (KzWork){ pose_puzzles, crop, g_free, keep_puzzles, self });
}

gboolean
kz_harvest_is_busy (KzHarvest *self)
{
  return self->posing != NULL;
}

static void
kz_harvest_finalize (GObject *object)
{
  KzHarvest *self = KZ_HARVEST (object);

  kz_cancel (&self->posing);
  g_object_unref (self->store);
  g_free (self->taken);
  G_OBJECT_CLASS (kz_harvest_parent_class)->finalize (object);
}

static void
kz_harvest_class_init (KzHarvestClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_harvest_finalize;
}

static void
kz_harvest_init (KzHarvest *self)
{
}

KzHarvest *
kz_harvest_new (KzStore *store)
{
  KzHarvest *self = g_object_new (KZ_TYPE_HARVEST, NULL);

  self->store = g_object_ref (store);
  return self;
}
