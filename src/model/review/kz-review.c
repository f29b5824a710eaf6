#include "kz-review.h"

#include <glib/gi18n-lib.h>

#include "kz-appraise.h"
#include "kz-heap.h"
#include "kz-lines.h"
#include "kz-names.h"
#include "kz-notify.h"
#include "kz-signal.h"
#include "kz-story.h"
#include "kz-worker.h"

#define TRIED_MS 450
#define STONES_MS 600

/* A search of the position on show, or of the stones at one of its cells. */
typedef struct {
  KzAppraisal appraisal;
  int cell;
  KzReport stones;
} Probe;

struct _KzReview {
  GObject parent_instance;

  KzGame *game;
  KzGameDetails details;
  KzAnalysis *analysis;
  KzDrill *drill;
  gboolean has_moved;

  /* The appraisal is of a position that is tried, which the analysis lacks. */
  Probe probe;
  GCancellable *trying, *valuing;
};

G_DEFINE_FINAL_TYPE (KzReview, kz_review, G_TYPE_OBJECT)

static GParamSpec *view_property;

static void
announce_change (KzReview *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), view_property);
}

/* How many moves of the reviewed game the position on show has. */
int
kz_review_get_place (KzReview *self)
{
  const KzRecord *shown = kz_game_get_record (self->game);
  const KzRecord *reviewed = kz_analysis_get_record (self->analysis);
  int place = 0;

  while (place < MIN (shown->n_played, reviewed->n_moves) &&
         kz_move_equal (shown->moves[place], reviewed->moves[place]))
    place++;
  return place;
}

gboolean
kz_review_is_trying (KzReview *self)
{
  return kz_review_get_place (self) < kz_game_get_record (self->game)->n_played;
}

/* At first, and after the last move. */
gboolean
kz_review_shows_story (KzReview *self)
{
  return !self->drill && !kz_review_is_trying (self) &&
         (!self->has_moved ||
          kz_review_get_place (self) == kz_analysis_get_record (self->analysis)->n_moves);
}

/* All that is known of the position on show, or NULL. The drill keeps its answers to itself. */
const KzAppraisal *
kz_review_get_appraisal (KzReview *self)
{
  if (self->drill)
    return NULL;
  if (!kz_review_is_trying (self))
    return kz_study_get (kz_analysis_get_study (self->analysis), kz_review_get_place (self));
  return self->probe.appraisal.n_lines > 0 ? &self->probe.appraisal : NULL;
}

static void
value_stones (gpointer data, GCancellable *cancellable, GError **error)
{
  Probe *probe = data;

  kz_appraise_stones (&probe->appraisal, probe->cell, STONES_MS, &(KzMeans){ cancellable, 1 },
                      &probe->stones);
}

static void
on_stones_valued (gpointer self, gpointer probe, const GError *error)
{
  KZ_REVIEW (self)->probe.stones = ((Probe *) probe)->stones;
  announce_change (self);
}

/* Finds a value for each stone at a cell, or at none for KZ_OFF_BOARD. */
void
kz_review_study_cell (KzReview *self, int cell)
{
  const KzAppraisal *appraisal = kz_review_get_appraisal (self);
  Probe *probe;

  if (cell == self->probe.cell)
    return;
  kz_cancel (&self->valuing);
  self->probe.cell = cell;
  self->probe.stones.n_lines = 0;
  if (!appraisal || !appraisal->rules->numbered || !kz_appraisal_get_cell (appraisal, cell))
    return;
  probe = g_memdup2 (&self->probe, sizeof *probe);
  probe->appraisal = *appraisal;
  kz_work_start (&self->valuing, (KzWork){ value_stones, probe, g_free, on_stones_valued, self });
}

const KzReport *
kz_review_get_stones (KzReview *self)
{
  return &self->probe.stones;
}

/* The stones' values were set off from those of the study before. */
static void
on_studied (KzReview *self)
{
  int cell = self->probe.cell;

  if (!kz_review_is_trying (self)) {
    kz_review_study_cell (self, KZ_OFF_BOARD);
    kz_review_study_cell (self, cell);
  }
  announce_change (self);
}

static void
appraise (gpointer appraisal, GCancellable *cancellable, GError **error)
{
  kz_appraise (appraisal, TRIED_MS, &(KzMeans){ cancellable });
}

static void
on_appraised (gpointer owner, gpointer appraisal, const GError *error)
{
  KzReview *self = owner;
  int cell = self->probe.cell;

  self->probe.appraisal = *(KzAppraisal *) appraisal;
  self->probe.cell = KZ_OFF_BOARD;
  kz_review_study_cell (self, cell);
  announce_change (self);
}

static void
on_position_changed (KzReview *self)
{
  self->has_moved = TRUE;
  if (self->drill && !kz_drill_is_on_show (self->drill))
    g_clear_object (&self->drill);
  kz_cancel (&self->trying);
  kz_review_study_cell (self, KZ_OFF_BOARD);
  self->probe.appraisal.n_lines = 0;
  if (!self->drill && kz_review_is_trying (self) && !kz_game_is_over (self->game)) {
    KzAppraisal *fresh = g_new (KzAppraisal, 1);

    kz_appraisal_init (fresh, kz_game_get_rules (self->game), kz_game_get_position (self->game),
                       NULL);
    kz_work_start (&self->trying, (KzWork){ appraise, fresh, g_free, on_appraised, self });
  }
  announce_change (self);
}

/* One line, for the status. */
char *
kz_review_describe (KzReview *self)
{
  const KzRecord *shown = kz_game_get_record (self->game);
  KzColor mover = kz_game_get_position (self->game)->to_move;
  const KzAppraisal *appraisal = kz_review_get_appraisal (self);
  const KzLine *best = appraisal ? kz_appraisal_get_best (appraisal) : NULL;
  g_autofree char *text = NULL;

  if (self->drill)
    return kz_drill_describe (self->drill);
  if (kz_game_is_over (self->game))
    return kz_describe_outcome (kz_game_get_outcome (self->game));
  if (appraisal && appraisal->has_played) {
    text = kz_verdict_to_text (shown->rules, &appraisal->played, best,
                               kz_appraisal_is_exact (appraisal));
    return g_strdup_printf (C_ ("side", "%s: %s"), kz_color_name (mover), text);
  }
  if (!kz_review_is_trying (self))
    return g_strdup_printf (_ ("%s to move"), kz_color_name (mover));
  text = best ? kz_outlook_to_text (mover, best->score, best->exact) : g_strdup ("…");
  /* Translators: a move, and who leads by how much. */
  return g_strdup_printf (_ ("After %s: %s"),
                          shown->rules->format (*kz_record_last_move (shown)).text, text);
}

/* Shows the reviewed game after `place` moves. */
void
kz_review_go_to (KzReview *self, int place)
{
  KzRecord reviewed = *kz_analysis_get_record (self->analysis);

  reviewed.n_played = CLAMP (place, self->details.n_dealt, reviewed.n_moves);
  g_clear_object (&self->drill);
  kz_game_look_at (self->game, &reviewed);
  self->has_moved = TRUE;
  announce_change (self);
}

static const KzColor *
find_pupil (KzReview *self, KzColor *color)
{
  return kz_game_details_find_player (&self->details, color) ? color : NULL;
}

/* The next move after index `after` that is less than good, going round; -1 if there is none. With
 * no `color` it is the player's, or in a game of two people anyone's. */
int
kz_review_find_mistake (KzReview *self, const KzColor *color, int after)
{
  int indices[KZ_CELLS];
  KzColor pupil;
  int n = kz_story_find_worst (kz_analysis_get_study (self->analysis),
                               color ? color : find_pupil (self, &pupil), indices, KZ_CELLS);
  int first = -1, next = -1;

  for (int i = 0; i < n; i++) {
    if (first < 0 || indices[i] < first)
      first = indices[i];
    if (indices[i] > after && (next < 0 || indices[i] < next))
      next = indices[i];
  }
  return next < 0 ? first : next;
}

gboolean
kz_review_takes_moves (KzReview *self)
{
  return !kz_game_is_over (self->game) &&
         (!self->drill || kz_drill_get_state (self->drill) == KZ_DRILL_ASKING);
}

gboolean
kz_review_try (KzReview *self, KzMove move, GError **error)
{
  if (self->drill)
    return !kz_review_takes_moves (self) || kz_drill_try (self->drill, move, error);
  return kz_game_try (self->game, move, TRUE, error);
}

/* Shows the position after the first moves of a line that begins at the one on show. */
void
kz_review_play_out (KzReview *self, const KzLine *line, int n_moves)
{
  KzLine copy = *line;

  for (int i = 0; i < MIN (n_moves, kz_line_length (&copy)); i++)
    kz_game_try (self->game, kz_line_move (&copy, i), FALSE, NULL);
}

/* Leaves the drill or the line that is tried. Returns whether there was one. */
gboolean
kz_review_back (KzReview *self)
{
  gboolean away = self->drill || kz_review_is_trying (self);

  if (away)
    kz_review_go_to (self, kz_review_get_place (self));
  return away;
}

gboolean
kz_review_can_drill (KzReview *self)
{
  return !self->drill && kz_review_find_mistake (self, NULL, -1) >= 0;
}

/* Begins the drill, goes on in it, or leaves its summary for the story. */
void
kz_review_drill_next (KzReview *self)
{
  KzColor color;

  if (self->drill && kz_drill_get_state (self->drill) == KZ_DRILL_ENDED) {
    kz_review_go_to (self, KZ_CELLS);
  } else if (self->drill) {
    kz_drill_next (self->drill);
  } else if (kz_review_can_drill (self)) {
    self->drill = kz_drill_new (self->game, kz_analysis_get_study (self->analysis),
                                find_pupil (self, &color));
    kz_listen (self->drill, "notify", announce_change, self);
    announce_change (self);
  }
}

/* While it is held, as when it is out of sight, its analysis rests. */
void
kz_review_set_held (KzReview *self, gboolean held)
{
  kz_analysis_set_held (self->analysis, held);
}

KzAnalysis *
kz_review_get_analysis (KzReview *self)
{
  return self->analysis;
}

const KzGameDetails *
kz_review_get_details (KzReview *self)
{
  return &self->details;
}

/* NULL unless one is under way. */
KzDrill *
kz_review_get_drill (KzReview *self)
{
  return self->drill;
}

static void
kz_review_dispose (GObject *object)
{
  KzReview *self = KZ_REVIEW (object);

  kz_cancel (&self->trying);
  kz_cancel (&self->valuing);
  g_clear_object (&self->drill);
  kz_analysis_set_held (self->analysis, TRUE);
  G_OBJECT_CLASS (kz_review_parent_class)->dispose (object);
}

static void
kz_review_finalize (GObject *object)
{
  g_object_unref (KZ_REVIEW (object)->analysis);
  g_object_unref (KZ_REVIEW (object)->game);
  kz_heap_shrink_soon ();
  G_OBJECT_CLASS (kz_review_parent_class)->finalize (object);
}

static void
kz_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, object);
}

static void
kz_review_class_init (KzReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_review_dispose;
  G_OBJECT_CLASS (klass)->finalize = kz_review_finalize;
  G_OBJECT_CLASS (klass)->get_property = kz_review_get_property;
  view_property = KZ_POINTER_PROPERTY ("view");
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, view_property);
}

static void
kz_review_init (KzReview *self)
{
  self->probe.cell = KZ_OFF_BOARD;
}

/* For a game that is being looked at. */
KzReview *
kz_review_new (KzGame *game, const KzGameDetails *details, KzStore *store)
{
  KzReview *self = g_object_new (KZ_TYPE_REVIEW, NULL);

  self->game = g_object_ref (game);
  self->details = *details;
  self->analysis = kz_analysis_new (kz_game_get_own_record (game), details->n_dealt, store);
  kz_listen (self->analysis, "notify", on_studied, self);
  kz_listen (game, "notify::position", on_position_changed, self);
  return self;
}
