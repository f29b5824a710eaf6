#include "kz-game-review.h"

#include <glib/gi18n-lib.h>

#include "kz-explain.h"
#include "kz-names.h"
#include "kz-notify.h"
#include "kz-signal.h"

#define MOVES_PLAYED_OUT 4
#define PLAYING_OUT_MS 1300

struct _KzReview {
  GObject parent_instance;

  KzGame *game;
  KzGameDetails details;
  KzAnalysis *analysis;
  KzLive *live;
  KzDrill *drill;
  gboolean held;

  KzLine played_out;
  int n_played_out;
  guint play_out_source;
};

G_DEFINE_FINAL_TYPE (KzReview, kz_review, G_TYPE_OBJECT)

static GParamSpec *view_property;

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

gboolean
kz_review_is_drilling (KzReview *self)
{
  return self->drill != NULL;
}

/* The verdict on the game's move in the position on show, or NULL. */
const KzFinding *
kz_review_get_finding (KzReview *self)
{
  return kz_review_is_trying (self)
             ? NULL
             : kz_analysis_get_finding (self->analysis, kz_review_get_place (self));
}

gboolean
kz_review_hides_answer (KzReview *self)
{
  return self->drill && kz_drill_get_state (self->drill) < KZ_DRILL_SOLVED;
}

gboolean
kz_review_takes_moves (KzReview *self)
{
  return !kz_game_is_over (self->game) &&
         (!self->drill || kz_drill_get_state (self->drill) == KZ_DRILL_ASKING);
}

static void
announce_change (KzReview *self)
{
  /* The rough verdicts come first. */
  gboolean has_verdicts =
      kz_analysis_get_finding (self->analysis,
                               kz_analysis_get_record (self->analysis)->n_moves - 1) != NULL;

  if (self->drill && !kz_drill_is_on_show (self->drill))
    g_clear_object (&self->drill);
  kz_live_set_held (self->live, self->held || !has_verdicts || self->drill);

  g_object_notify_by_pspec (G_OBJECT (self), view_property);
}

/* One line, for the status. */
char *
kz_review_describe (KzReview *self)
{
  const KzRecord *shown = kz_game_get_record (self->game);
  const KzPosition *position = kz_game_get_position (self->game);
  const KzFinding *finding = kz_review_get_finding (self);
  const KzReport *cells = kz_live_get_cells (self->live);
  g_autofree char *text = NULL;

  if (self->drill)
    return kz_drill_describe (self->drill);
  if (kz_game_is_over (self->game))
    return kz_describe_outcome (kz_game_get_outcome (self->game));
  if (finding) {
    text = kz_describe_judgement (shown->rules, &finding->judgement);
    return g_strdup_printf ("%s: %s", kz_color_name (position->to_move), text);
  }
  if (!kz_review_is_trying (self))
    return g_strdup_printf (_ ("%s to move"), kz_color_name (position->to_move));
  text = cells->n_lines > 0
             ? kz_describe_outlook (position->to_move, cells->lines[0].score, cells->lines[0].exact)
             : g_strdup ("…");
  /* Translators: a move, and who leads by how much. */
  return g_strdup_printf (_ ("After %s: %s"),
                          shown->rules->format (*kz_record_last_move (shown)).text, text);
}

char *
kz_review_explain (KzReview *self)
{
  const KzRules *rules = kz_game_get_rules (self->game);
  const KzPosition *position = kz_game_get_position (self->game);
  const KzFinding *finding = kz_review_get_finding (self);
  g_autofree char *reason = NULL;
  KzGrade grade;

  if (self->drill)
    return kz_drill_explain (self->drill);
  if (!finding)
    return g_strdup (kz_review_is_trying (self)
                         ? _ ("You are trying a line. The game stays as it was.")
                         : _ ("Choose a move in the list or the graph, or try one on the board."));
  grade = kz_grade (finding->judgement.loss);
  reason = grade > KZ_GRADE_GOOD
               ? kz_explain_mistake (rules, position, &finding->played, &finding->best)
               : kz_explain_good_move (rules, position, &finding->played);
  return g_strdup_printf ("%s %s · %s", kz_grade_mark (grade), kz_grade_name (grade), reason);
}

char *
kz_review_summarise (KzReview *self)
{
  return g_strdup_printf (_ ("Mean loss a move: White %.1f, Black %.1f"),
                          kz_analysis_get_mean_loss (self->analysis, KZ_WHITE),
                          kz_analysis_get_mean_loss (self->analysis, KZ_BLACK));
}

/* Shows the reviewed game after `place` moves. */
void
kz_review_go_to (KzReview *self, int place)
{
  KzRecord reviewed = *kz_analysis_get_record (self->analysis);

  reviewed.n_played = CLAMP (place, self->details.n_dealt, reviewed.n_moves);
  g_clear_object (&self->drill);
  kz_game_look_at (self->game, &reviewed);
}

gboolean
kz_review_try (KzReview *self, KzMove move, GError **error)
{
  g_clear_handle_id (&self->play_out_source, g_source_remove);
  if (kz_review_hides_answer (self) && !kz_review_takes_moves (self))
    return TRUE;
  if (kz_review_hides_answer (self))
    return kz_drill_try (self->drill, move, error);
  g_clear_object (&self->drill);
  return kz_game_try (self->game, move, TRUE, error);
}

/* Leaves the drill or the line that is tried. Returns whether there was one. */
gboolean
kz_review_back (KzReview *self)
{
  gboolean away = self->drill || kz_review_is_trying (self) || self->play_out_source;

  if (away)
    kz_review_go_to (self, kz_review_get_place (self));
  return away;
}

static void
stop_playing_out (KzReview *self)
{
  g_clear_handle_id (&self->play_out_source, g_source_remove);
}

static void
play_out_next (gpointer data)
{
  KzReview *self = data;
  int index = self->n_played_out++;

  self->play_out_source = 0;
  if (kz_game_try (self->game,
                   index == 0 ? self->played_out.move : self->played_out.continuation[index - 1],
                   FALSE, NULL) &&
      self->n_played_out < MIN (self->played_out.n_continuation + 1, MOVES_PLAYED_OUT))
    self->play_out_source = g_timeout_add_once (PLAYING_OUT_MS, play_out_next, self);
}

gboolean
kz_review_can_play_out (KzReview *self)
{
  return !self->drill && kz_review_get_finding (self);
}

/* Plays the game's move and what the engine expects after it. */
void
kz_review_play_out (KzReview *self)
{
  if (!kz_review_can_play_out (self))
    return;
  stop_playing_out (self);
  self->played_out = kz_review_get_finding (self)->played;
  self->n_played_out = 0;
  play_out_next (self);
}

static const KzColor *
find_pupil (KzReview *self, KzColor *color)
{
  return kz_game_details_find_player (&self->details, color) ? color : NULL;
}

gboolean
kz_review_can_drill (KzReview *self)
{
  KzColor color;
  int worst;

  return !self->drill &&
         kz_analysis_find_worst (self->analysis, find_pupil (self, &color), &worst, 1) > 0;
}

/* Begins the drill, or goes on to its next mistake. */
void
kz_review_drill_next (KzReview *self)
{
  KzColor color;

  if (self->drill && !kz_drill_next (self->drill)) {
    kz_review_back (self);
  } else if (!self->drill) {
    self->drill = kz_drill_new (self->game, self->analysis, find_pupil (self, &color));
    if (self->drill)
      g_signal_connect_object (self->drill, "notify", G_CALLBACK (announce_change), self,
                               G_CONNECT_SWAPPED);
    announce_change (self);
  }
}

void
kz_review_give_up (KzReview *self)
{
  if (self->drill)
    kz_drill_give_up (self->drill);
}

/* While it is held, as when it is out of sight, it does no work. */
void
kz_review_set_held (KzReview *self, gboolean held)
{
  self->held = held;
  kz_analysis_set_held (self->analysis, held);
  announce_change (self);
}

KzAnalysis *
kz_review_get_analysis (KzReview *self)
{
  return self->analysis;
}

KzLive *
kz_review_get_live (KzReview *self)
{
  return self->live;
}

static void
kz_review_dispose (GObject *object)
{
  KzReview *self = KZ_REVIEW (object);

  stop_playing_out (self);
  g_clear_object (&self->drill);
  g_clear_object (&self->live);
  g_clear_object (&self->analysis);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (kz_review_parent_class)->dispose (object);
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
  G_OBJECT_CLASS (klass)->get_property = kz_review_get_property;
  view_property = KZ_POINTER_PROPERTY ("view");
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, view_property);
}

static void
kz_review_init (KzReview *self)
{
}

/* For a game that is being looked at. `store` may be NULL. */
KzReview *
kz_review_new (KzGame *game, const KzGameDetails *details, KzStore *store)
{
  KzReview *self = g_object_new (KZ_TYPE_REVIEW, NULL);

  self->game = g_object_ref (game);
  self->details = *details;
  self->analysis = kz_analysis_new (&kz_game_get_tree (self->game)->current, details->n_dealt,
                                    KZ_REVIEW_MS, store);
  self->live = kz_live_new (self->game);
  g_signal_connect_object (self->analysis, "notify", G_CALLBACK (announce_change), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->live, "notify", G_CALLBACK (announce_change), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "notify::position", G_CALLBACK (announce_change), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "jumped", G_CALLBACK (stop_playing_out), self,
                           G_CONNECT_SWAPPED);
  return self;
}
