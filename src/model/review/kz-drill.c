#include "kz-drill.h"

#include <glib/gi18n-lib.h>

#include "kz-explain.h"
#include "kz-names.h"
#include "kz-notify.h"
#include "kz-thinker.h"

#define MAX_MISTAKES 5
#define JUDGING_MS 700

struct _KzDrill {
  GObject parent_instance;

  KzGame *game;
  KzRecord record; /* its cursor is before the present mistake */
  KzPosition position;
  int indices[MAX_MISTAKES];
  KzFinding findings[MAX_MISTAKES];
  int n_mistakes, current;

  KzDrillState state;
  KzMove tried;
  GCancellable *search;
  char *verdict; /* on the last try */
};

G_DEFINE_FINAL_TYPE (KzDrill, kz_drill, G_TYPE_OBJECT)

static GParamSpec *state_property;

/* Takes `verdict`. */
static void
set_state (KzDrill *self, KzDrillState state, char *verdict)
{
  kz_cancel (&self->search);
  g_free (self->verdict);
  self->verdict = verdict;
  self->state = state;
  if (state == KZ_DRILL_ASKING || state == KZ_DRILL_GIVEN_UP)
    kz_game_look_at (self->game, &self->record);
  g_object_notify_by_pspec (G_OBJECT (self), state_property);
}

static void
on_report (gpointer data, const KzReport *report, gboolean final)
{
  KzDrill *self = data;
  const KzRules *rules = self->record.rules;
  const KzFinding *finding = &self->findings[self->current];
  const KzLine *tried = kz_report_find (report, self->tried);
  double loss = report->lines[0].score - tried->score;
  g_autofree char *size = NULL, *reason = NULL;

  if (!final)
    return;
  /* A second search may differ a little, but the review's own verdicts must hold. */
  if (kz_move_equal (self->tried, finding->best.move) ||
      (kz_grade (loss) <= KZ_GRADE_GOOD && !kz_move_equal (self->tried, finding->played.move))) {
    set_state (self, KZ_DRILL_SOLVED, kz_explain_good_move (rules, &self->position, tried));
    return;
  }
  size = kz_format_stones (
      kz_move_equal (self->tried, finding->played.move) ? finding->judgement.loss : loss,
      tried->exact);
  reason = kz_explain_mistake (rules, &self->position, tried, tried);
  /* Translators: a move, the stones that it loses, and a sentence on why. */
  set_state (self, KZ_DRILL_ASKING,
             g_strdup_printf (_ ("Try again: %s loses %s. %s"), rules->format (self->tried).text,
                              size, reason));
}

/* Only while the drill is asking. */
gboolean
kz_drill_try (KzDrill *self, KzMove move, GError **error)
{
  KzQuery query = kz_review_query (move);

  self->tried = move;
  self->state = KZ_DRILL_JUDGING;
  if (!kz_game_try (self->game, move, FALSE, error)) {
    self->state = KZ_DRILL_ASKING;
    return FALSE;
  }
  set_state (self, KZ_DRILL_JUDGING, NULL);
  kz_analyse (&self->search, self->record.rules, &self->position, &query,
              kz_limits_for_time (JUDGING_MS), on_report, self);
  return TRUE;
}

void
kz_drill_give_up (KzDrill *self)
{
  set_state (self, KZ_DRILL_GIVEN_UP,
             kz_explain_good_move (self->record.rules, &self->position,
                                   &self->findings[self->current].best));
}

/* Returns whether there is another mistake. */
gboolean
kz_drill_next (KzDrill *self)
{
  if (self->current + 1 == self->n_mistakes)
    return FALSE;
  self->record.n_played = self->indices[++self->current];
  self->position = kz_record_position (&self->record, self->record.n_played);
  set_state (self, KZ_DRILL_ASKING, NULL);
  return TRUE;
}

KzDrillState
kz_drill_get_state (KzDrill *self)
{
  return self->state;
}

/* Whether the board still shows what the drill put there. */
gboolean
kz_drill_is_on_show (KzDrill *self)
{
  gboolean after_try = self->state == KZ_DRILL_JUDGING || self->state == KZ_DRILL_SOLVED;

  return kz_game_get_record (self->game)->n_played == self->record.n_played + after_try;
}

char *
kz_drill_describe (KzDrill *self)
{
  const KzFinding *finding = &self->findings[self->current];
  const KzRules *rules = self->record.rules;

  switch (self->state) {
  case KZ_DRILL_ASKING:
    return g_strdup_printf (_ ("Mistake %d of %d: find a better move for %s than %s"),
                            self->current + 1, self->n_mistakes,
                            kz_color_name (self->position.to_move),
                            rules->format (finding->played.move).text);
  case KZ_DRILL_JUDGING:
    return g_strdup (_ ("Judging your move…"));
  case KZ_DRILL_SOLVED:
    return g_strdup_printf (_ ("Yes: %s is a good move"), rules->format (self->tried).text);
  default:
    return g_strdup_printf (_ ("The best move is %s"), rules->format (finding->best.move).text);
  }
}

char *
kz_drill_explain (KzDrill *self)
{
  return g_strdup (self->verdict ? self->verdict : "");
}

static void
kz_drill_finalize (GObject *object)
{
  KzDrill *self = KZ_DRILL (object);

  kz_cancel (&self->search);
  g_object_unref (self->game);
  g_free (self->verdict);
  G_OBJECT_CLASS (kz_drill_parent_class)->finalize (object);
}

static void
kz_drill_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, KZ_DRILL (object)->state);
}

static void
kz_drill_class_init (KzDrillClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_drill_finalize;
  G_OBJECT_CLASS (klass)->get_property = kz_drill_get_property;
  state_property = KZ_INT_PROPERTY ("state");
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, state_property);
}

static void
kz_drill_init (KzDrill *self)
{
}

/* Shows the worst mistake of `color`, or with NULL of either side. Returns NULL if there is none.
 */
KzDrill *
kz_drill_new (KzGame *game, KzAnalysis *analysis, const KzColor *color)
{
  g_autoptr (KzDrill) self = g_object_new (KZ_TYPE_DRILL, NULL);

  self->game = g_object_ref (game);
  self->record = *kz_analysis_get_record (analysis);
  self->n_mistakes = kz_analysis_find_worst (analysis, color, self->indices, MAX_MISTAKES);
  for (int i = 0; i < self->n_mistakes; i++)
    self->findings[i] = *kz_analysis_get_finding (analysis, self->indices[i]);
  self->current = -1;
  return kz_drill_next (self) ? g_steal_pointer (&self) : NULL;
}
