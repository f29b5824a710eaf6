#include "kz-analysis.h"

#include "kz-properties.h"
#include "kz-signal.h"
#include "kz-thinker.h"

/* A smaller loss is within the noise of an estimate. */
#define SMALLEST_MISTAKE 1.0

struct _KzAnalysis {
  GObject parent_instance;

  KzRecord record;
  int milliseconds;
  KzPosition position; /* before the next move to judge */
  KzJudgement judgements[KZ_CELLS];
  int n_judged;
  GCancellable *search;
};

G_DEFINE_FINAL_TYPE (KzAnalysis, kz_analysis, G_TYPE_OBJECT)

static guint changed_signal;

static void judge_next (KzAnalysis *self);

static void
announce_change (KzAnalysis *self)
{
  kz_notify_properties (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_report (const KzReport *report, gboolean final, gpointer data)
{
  KzAnalysis *self = data;
  KzMove played = self->record.moves[self->n_judged];

  if (!final)
    return;
  self->judgements[self->n_judged++] = kz_review_judge (self->position.to_move, played, report);
  self->record.rules->apply (&self->position, played, NULL);
  g_clear_object (&self->search);
  judge_next (self);
  announce_change (self);
}

static void
judge_next (KzAnalysis *self)
{
  KzQuery query;

  if (self->n_judged == self->record.n_moves)
    return;
  query = kz_review_query (self->record.moves[self->n_judged]);
  self->search = kz_analyse (self->record.rules, &self->position, &query,
                             kz_limits_for_time (self->milliseconds), on_report, self);
}

static int
get_percent (KzAnalysis *self)
{
  return 100 * self->n_judged / self->record.n_moves;
}

static void
kz_analysis_dispose (GObject *object)
{
  kz_cancel (&KZ_ANALYSIS (object)->search);
  G_OBJECT_CLASS (kz_analysis_parent_class)->dispose (object);
}

static void
kz_analysis_class_init (KzAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_analysis_dispose;
  kz_install_property (klass, "running", G_TYPE_BOOLEAN, G_CALLBACK (kz_analysis_is_running));
  kz_install_property (klass, "percent", G_TYPE_INT, G_CALLBACK (get_percent));
  changed_signal = KZ_SIGNAL_NEW (klass, "changed", 0);
}

static void
kz_analysis_init (KzAnalysis *self)
{
}

/* Starts to judge all moves of `record`, undone ones too, for `milliseconds` each. */
KzAnalysis *
kz_analysis_new (const KzRecord *record, int milliseconds)
{
  KzAnalysis *self = g_object_new (KZ_TYPE_ANALYSIS, NULL);

  self->record = *record;
  self->milliseconds = milliseconds;
  self->position = record->start;
  judge_next (self);
  return self;
}

/* Keeps what is judged so far. */
void
kz_analysis_cancel (KzAnalysis *self)
{
  if (!self->search)
    return;
  kz_cancel (&self->search);
  announce_change (self);
}

gboolean
kz_analysis_is_running (KzAnalysis *self)
{
  return self->search != NULL;
}

const KzRecord *
kz_analysis_get_record (KzAnalysis *self)
{
  return &self->record;
}

int
kz_analysis_get_n_judged (KzAnalysis *self)
{
  return self->n_judged;
}

/* NULL if that move is not judged. */
const KzJudgement *
kz_analysis_get_judgement (KzAnalysis *self, int index)
{
  return index >= 0 && index < self->n_judged ? &self->judgements[index] : NULL;
}

/* Fills `indices` with the side's costliest moves, worst first, and returns how many there are. */
int
kz_analysis_find_worst (KzAnalysis *self, KzColor color, int indices[KZ_WORST_MOVES])
{
  guint64 left = 0;
  int n_found = 0;

  for (int i = 0; i < self->n_judged; i++) {
    if (self->judgements[i].mover == color && self->judgements[i].loss >= SMALLEST_MISTAKE)
      left |= KZ_BIT (i);
  }
  while (left && n_found < KZ_WORST_MOVES) {
    int worst = kz_next_bit (left, 0);

    KZ_FOR_EACH_BIT (i, left) {
      if (self->judgements[i].loss > self->judgements[worst].loss)
        worst = i;
    }
    indices[n_found++] = worst;
    left &= ~KZ_BIT (worst);
  }
  return n_found;
}
