#include "kz-drill.h"

#include <glib/gi18n-lib.h>

#include "kz-appraise.h"
#include "kz-comment.h"
#include "kz-names.h"
#include "kz-notify.h"
#include "kz-story.h"
#include "kz-why-text.h"
#include "kz-worker.h"

#define MAX_MISTAKES 5
#define JUDGING_MS 700

typedef struct {
  KzAppraisal appraisal;
  KzLine line;
} Try;

struct _KzDrill {
  GObject parent_instance;

  KzGame *game;
  KzRecord record; /* its cursor is before the present mistake */
  int indices[MAX_MISTAKES];
  KzAppraisal *mistakes;
  int n_mistakes, current;
  int n_tries, n_solved, n_at_once;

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
  if (state != KZ_DRILL_JUDGING && state != KZ_DRILL_SOLVED)
    kz_game_look_at (self->game, &self->record);
  g_object_notify_by_pspec (G_OBJECT (self), state_property);
}

/* The present one, or the last. */
const KzAppraisal *
kz_drill_get_mistake (KzDrill *self)
{
  return &self->mistakes[self->current];
}

static char *
praise (const KzAppraisal *mistake, const KzLine *line)
{
  KzWhy why = kz_why_good (mistake->rules, &mistake->position, line);

  return kz_why_to_text (&why);
}

/* What is wrong with a try, as far as that does not give the answer away. */
static char *
blame (const KzAppraisal *mistake, const KzLine *line)
{
  const KzLine *best = kz_appraisal_get_best (mistake);
  KzWhy why = kz_why_bad (mistake->rules, &mistake->position, line, best);
  g_autofree char *size =
      kz_loss_to_text (kz_appraisal_get_loss_of (mistake, line), line->exact && mistake->solved);
  g_autofree char *reason = NULL;

  why.merit.kind = KZ_FACT_NONE;
  reason = kz_why_to_text (&why);
  /* Translators: a move, the stones that it loses, and a sentence on why. */
  return g_strdup_printf (
      _ ("Try again: %s loses %s. %s"), mistake->rules->format (line->move).text, size,
      reason && !strstr (reason, mistake->rules->format (best->move).text) ? reason : "");
}

static void
judge (gpointer data, GCancellable *cancellable, GError **error)
{
  Try *try = data;

  kz_appraise_move (&try->appraisal, try->line.move, JUDGING_MS, &(KzMeans){ cancellable },
                    &try->line);
}

static void
on_judged (gpointer owner, gpointer data, const GError *error)
{
  const Try *try = data;
  KzDrill *self = owner;

  self->n_tries++;
  if (kz_quality_of_loss (kz_appraisal_get_loss_of (&try->appraisal, &try->line)) >
      KZ_QUALITY_GOOD) {
    set_state (self, KZ_DRILL_ASKING, blame (&try->appraisal, &try->line));
    return;
  }
  self->n_solved++;
  self->n_at_once += self->n_tries == 1;
  set_state (self, KZ_DRILL_SOLVED, praise (&try->appraisal, &try->line));
}

/* Only while the drill is asking. The game keeps no try. */
gboolean
kz_drill_try (KzDrill *self, KzMove move, GError **error)
{
  Try try = { *kz_drill_get_mistake (self), { .move = move } };

  self->tried = move;
  self->state = KZ_DRILL_JUDGING;
  if (!kz_game_try (self->game, move, FALSE, error)) {
    self->state = KZ_DRILL_ASKING;
    return FALSE;
  }
  set_state (self, KZ_DRILL_JUDGING, NULL);
  kz_work_start (&self->search,
                 (KzWork){ judge, g_memdup2 (&try, sizeof try), g_free, on_judged, self });
  return TRUE;
}

void
kz_drill_give_up (KzDrill *self)
{
  if (self->state < KZ_DRILL_SOLVED)
    set_state (self, KZ_DRILL_GIVEN_UP, kz_comment_on (kz_drill_get_mistake (self)).reason);
}

/* To the next mistake, or to the summary. */
void
kz_drill_next (KzDrill *self)
{
  if (self->current + 1 == self->n_mistakes) {
    /* Translators: three counts. */
    set_state (self, KZ_DRILL_ENDED,
               g_strdup_printf (_ ("At the first try: %d\nAfter more tries: %d\nNot found: %d"),
                                self->n_at_once, self->n_solved - self->n_at_once,
                                self->n_mistakes - self->n_solved));
    return;
  }
  self->record.n_played = self->indices[++self->current];
  self->n_tries = 0;
  set_state (self, KZ_DRILL_ASKING, NULL);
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
  const KzAppraisal *mistake = kz_drill_get_mistake (self);
  const KzRules *rules = self->record.rules;

  switch (self->state) {
  case KZ_DRILL_ASKING:
    return g_strdup_printf (_ ("Mistake %d of %d: find a better move for %s than %s"),
                            self->current + 1, self->n_mistakes,
                            kz_color_name (mistake->position.to_move),
                            rules->format (mistake->played.move).text);
  case KZ_DRILL_JUDGING:
    return g_strdup (_ ("Judging your move…"));
  case KZ_DRILL_SOLVED:
    return g_strdup_printf (_ ("Yes: %s is a good move"), rules->format (self->tried).text);
  case KZ_DRILL_GIVEN_UP:
    return g_strdup_printf (_ ("The best move is %s"),
                            rules->format (kz_appraisal_get_best (mistake)->move).text);
  default:
    return g_strdup_printf (_ ("You found %d of %d better moves"), self->n_solved,
                            self->n_mistakes);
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
  g_free (self->mistakes);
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

/* Shows the worst mistake of `color`, or with NULL of either side. There must be one. */
KzDrill *
kz_drill_new (KzGame *game, const KzStudy *study, const KzColor *color)
{
  KzDrill *self = g_object_new (KZ_TYPE_DRILL, NULL);

  self->game = g_object_ref (game);
  self->record = study->record;
  self->n_mistakes = kz_story_find_worst (study, color, self->indices, MAX_MISTAKES);
  self->mistakes = g_new (KzAppraisal, self->n_mistakes);
  for (int i = 0; i < self->n_mistakes; i++)
    self->mistakes[i] = *kz_study_get (study, self->indices[i]);
  self->current = -1;
  kz_drill_next (self);
  return self;
}
