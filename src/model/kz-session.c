#include "kz-session.h"

#include <string.h>

#include "kz-key-file.h"
#include "kz-saved-game.h"

#define MAX_PREVIOUS 10

struct _KzSession {
  GObject parent_instance;

  KzMatch *match;
  KzStore *store;
  KzStatistics *statistics;
  char *file_name;
  GArray *previous;   /* of KzRecord, latest first */
  char *saved;        /* the text on disk, to write nothing twice */
  gboolean was_reset; /* the latest previous game was put away by a reset */
};

G_DEFINE_FINAL_TYPE (KzSession, kz_session, G_TYPE_OBJECT)

static void
kz_session_finalize (GObject *object)
{
  KzSession *self = KZ_SESSION (object);

  g_object_unref (self->match);
  g_object_unref (self->store);
  g_object_unref (self->statistics);
  g_free (self->file_name);
  g_array_unref (self->previous);
  g_free (self->saved);
  G_OBJECT_CLASS (kz_session_parent_class)->finalize (object);
}

static void
kz_session_class_init (KzSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_session_finalize;
}

static void
kz_session_init (KzSession *self)
{
  self->previous = g_array_new (FALSE, FALSE, sizeof (KzRecord));
}

static KzGame *
get_game (KzSession *self)
{
  return kz_match_get_game (self->match);
}

/* The group of the present game (0) or of a previous one. */
static char *
group_name (guint index)
{
  return index == 0 ? g_strdup (KZ_FILE_GROUP) : g_strdup_printf ("Previous %u", index);
}

static void
save (KzSession *self)
{
  g_autoptr (GKeyFile) file = kz_key_file_new ();
  g_autofree char *text = NULL;
  KzRecord present = kz_match_get_record (self->match);

  for (guint i = 0; i <= self->previous->len; i++) {
    g_autofree char *group = group_name (i);

    kz_saved_game_write (i == 0 ? &present : &g_array_index (self->previous, KzRecord, i - 1), file,
                         group);
  }
  text = g_key_file_to_data (file, NULL, NULL);
  if (g_strcmp0 (text, self->saved) == 0)
    return;
  g_free (self->saved);
  self->saved = g_steal_pointer (&text);
  kz_store_save (self->store, self->file_name, file);
}

static gboolean
resume (GKeyFile *file, gpointer data, GError **error)
{
  KzSession *self = data;
  KzRecord records[MAX_PREVIOUS + 1];
  guint n_records = 0;

  do {
    g_autofree char *group = group_name (n_records);

    if (n_records > 0 && !g_key_file_has_group (file, group))
      break;
    if (!kz_saved_game_read (file, group, &records[n_records], error))
      return FALSE;
    if (!g_str_equal (records[n_records].rules->game, kz_game_get_rules (get_game (self))->game))
      return kz_key_file_refuse ("Game", error);
  } while (++n_records < G_N_ELEMENTS (records));

  g_array_append_vals (self->previous, records + 1, n_records - 1);
  kz_match_load (self->match, &records[0]);
  return TRUE;
}

static void
count_result (KzSession *self)
{
  KzRecord record = kz_match_get_record (self->match);

  kz_statistics_add_record (self->statistics, &record);
}

/* Resumes the stored game, or else starts one under the match's rules. */
KzSession *
kz_session_new (KzMatch *match, KzStore *store, KzStatistics *statistics)
{
  KzSession *self = g_object_new (KZ_TYPE_SESSION, NULL);
  const KzRules *rules = kz_game_get_rules (kz_match_get_game (match));

  self->match = g_object_ref (match);
  self->store = g_object_ref (store);
  self->statistics = g_object_ref (statistics);
  self->file_name = g_strconcat (rules->game, ".state", NULL);
  if (!kz_store_load (store, self->file_name, resume, self))
    kz_session_reset (self, rules);
  g_signal_connect_object (match, "changed", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_game (self), "finished", G_CALLBACK (count_result), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
give_id (KzRecord *record)
{
  g_autofree char *id = g_uuid_string_random ();

  g_strlcpy (record->id, id, sizeof record->id);
}

/* Returns whether there was a game worth keeping. */
static gboolean
put_away (KzSession *self)
{
  KzRecord present = kz_match_get_record (self->match);

  if (present.n_moves == 0)
    return FALSE;
  g_array_prepend_val (self->previous, present);
  g_array_set_size (self->previous, MIN (self->previous->len, MAX_PREVIOUS));
  return TRUE;
}

/* Starts a new game with the same seats. */
void
kz_session_reset (KzSession *self, const KzRules *rules)
{
  KzRecord record = kz_match_get_record (self->match);

  self->was_reset |= put_away (self);
  record.rules = rules;
  record.n_moves = record.n_played = 0;
  give_id (&record);
  kz_match_load (self->match, &record);
}

/* A list of a game that is counted already must not count again under a new id. */
static void
identify (KzSession *self, KzRecord *list)
{
  g_autoptr (GArray) finished = kz_statistics_list_finished (self->statistics, list->rules->game);

  give_id (list);
  for (guint i = 0; i < finished->len; i++) {
    const KzRecord *known = &g_array_index (finished, KzFinishedGame, i).record;

    if (kz_record_begins_with (list, known))
      *list = *known;
  }
}

/* Opens a game. A bare list that goes on from the present game, as in play by message, is played
 * as that game's next moves. Returns whether the present game was put away. */
gboolean
kz_session_open (KzSession *self, const KzRecord *record)
{
  KzRecord present = kz_match_get_record (self->match);
  KzRecord opened = *record;
  gboolean is_list = record->id[0] == '\0';
  gboolean kept;

  if (is_list && present.n_moves > 0 && kz_record_begins_with (record, &present)) {
    kz_game_seek (get_game (self), present.n_moves);
    for (int i = present.n_moves; i < record->n_moves; i++)
      kz_game_play (get_game (self), record->moves[i], NULL);
    return FALSE;
  }
  if (is_list) {
    memcpy (opened.seats, present.seats, sizeof opened.seats);
    identify (self, &opened);
  }
  kept = put_away (self);
  self->was_reset = FALSE;
  kz_match_load (self->match, &opened);
  return kept;
}

gboolean
kz_session_has_previous (KzSession *self)
{
  return self->previous->len > 0;
}

/* Returns to the latest previous game. The present one goes to the back of the queue. */
void
kz_session_go_back (KzSession *self)
{
  KzRecord present = kz_match_get_record (self->match);
  KzRecord latest;

  g_return_if_fail (kz_session_has_previous (self));
  latest = g_array_index (self->previous, KzRecord, 0);
  g_array_remove_index (self->previous, 0);
  if (present.n_moves > 0)
    g_array_append_val (self->previous, present);
  self->was_reset = FALSE;
  kz_match_load (self->match, &latest);
}

/* Undo also takes back a reset, until a move of the new game can be undone or redone. */
static gboolean
undoes_reset (KzSession *self)
{
  return self->was_reset && !kz_match_can_undo (self->match) && !kz_match_can_redo (self->match);
}

gboolean
kz_session_can_undo (KzSession *self)
{
  return undoes_reset (self) || kz_match_can_undo (self->match);
}

void
kz_session_undo (KzSession *self)
{
  if (undoes_reset (self))
    kz_session_go_back (self);
  else
    kz_match_undo (self->match);
}
