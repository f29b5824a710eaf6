#include "kz-analysis.h"

#include "kz-notes.h"
#include "kz-notify.h"
#include "kz-thinker.h"

#define ROUGH_MS 6

/* A stored line: its score, whether that is exact, and its moves as (stone, cell). */
#define LINE_TYPE "(dba(ii))"
#define STORED_TYPE "a(" LINE_TYPE LINE_TYPE ")"

struct _KzAnalysis {
  GObject parent_instance;

  KzRecord record;
  int first;
  int milliseconds;
  KzStore *store;

  KzFinding findings[KZ_CELLS];
  int n_searched; /* each move is searched twice */
  gboolean asking_store;
  gboolean held;
  GCancellable *search;
};

G_DEFINE_FINAL_TYPE (KzAnalysis, kz_analysis, G_TYPE_OBJECT)

static GParamSpec *percent_property;

typedef struct {
  char *key;
  char *text;
} Note;

static int
count_moves (KzAnalysis *self)
{
  return self->record.n_moves - self->first;
}

static void
note_free (gpointer note)
{
  g_free (((Note *) note)->key);
  g_free (((Note *) note)->text);
  g_free (note);
}

/* Takes `text`. */
static Note *
note_new (KzAnalysis *self, char *text)
{
  g_autofree char *line = kz_record_fingerprint (&self->record);

  return g_memdup2 (&(Note){ g_strconcat (KZ_NOTE_REVIEW, line, NULL), text }, sizeof (Note));
}

static void
read_note (KzDatabase *db, gpointer note)
{
  g_free (((Note *) note)->text);
  ((Note *) note)->text = kz_notes_get (db, ((Note *) note)->key);
}

static GVariant *
pack_line (const KzLine *line)
{
  GVariantBuilder moves = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ii)"));

  g_variant_builder_add (&moves, "(ii)", line->move.stone, line->move.cell);
  for (int i = 0; i < line->n_continuation; i++)
    g_variant_builder_add (&moves, "(ii)", line->continuation[i].stone, line->continuation[i].cell);
  return g_variant_new (LINE_TYPE, line->score, line->exact, &moves);
}

static void
store_findings (KzAnalysis *self)
{
  GVariantBuilder findings = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (STORED_TYPE));
  g_autoptr (GVariant) all = NULL;
  Note *note;

  for (int i = self->first; i < self->record.n_moves; i++)
    g_variant_builder_add (&findings, "(**)", pack_line (&self->findings[i].best),
                           pack_line (&self->findings[i].played));
  all = g_variant_ref_sink (g_variant_builder_end (&findings));
  note = note_new (self, g_variant_print (all, FALSE));
  kz_store_put (self->store, note->key, kz_note_to_row (note->key, note->text));
  note_free (note);
}

/* Takes `packed`. Returns whether it has a move, and all are legal from `position`. */
static gboolean
unpack_line (GVariant *packed, const KzRules *rules, KzPosition position, KzLine *line)
{
  g_autoptr (GVariantIter) moves = NULL;
  KzMove move;

  *line = (KzLine){ .n_continuation = -1 };
  g_variant_get (packed, LINE_TYPE, &line->score, &line->exact, &moves);
  g_variant_unref (packed);
  while (line->n_continuation < KZ_MAX_CONTINUATION &&
         g_variant_iter_next (moves, "(ii)", &move.stone, &move.cell)) {
    if (kz_rules_check (rules, &position, move) != KZ_FAULT_NONE)
      return FALSE;
    rules->apply (&position, move, NULL);
    *(line->n_continuation < 0 ? &line->move : &line->continuation[line->n_continuation]) = move;
    line->n_continuation++;
  }
  return line->n_continuation >= 0;
}

static void
set_finding (KzAnalysis *self, int index, const KzLine *best, const KzLine *played)
{
  g_autofree KzReport *report = g_new0 (KzReport, 1);

  kz_report_add (report, best);
  if (!kz_move_equal (best->move, played->move))
    kz_report_add (report, played);
  self->findings[index] =
      (KzFinding){ kz_review_judge (kz_record_position (&self->record, index).to_move, played->move,
                                    report),
                   *best, *played };
}

static gboolean
take_stored (KzAnalysis *self, const char *text)
{
  g_autoptr (GVariant) all = g_variant_parse (G_VARIANT_TYPE (STORED_TYPE), text, NULL, NULL, NULL);

  if (!all || (int) g_variant_n_children (all) != count_moves (self))
    return FALSE;
  for (int i = self->first; i < self->record.n_moves; i++) {
    g_autoptr (GVariant) pair = g_variant_get_child_value (all, i - self->first);
    KzPosition position = kz_record_position (&self->record, i);
    KzLine best, played;

    if (!unpack_line (g_variant_get_child_value (pair, 0), self->record.rules, position, &best) ||
        !unpack_line (g_variant_get_child_value (pair, 1), self->record.rules, position, &played))
      return FALSE;
    set_finding (self, i, &best, &played);
  }
  return TRUE;
}

static int
next_index (KzAnalysis *self)
{
  return self->first + self->n_searched % count_moves (self);
}

static void go_on (KzAnalysis *self);

static void
on_report (gpointer data, const KzReport *report, gboolean final)
{
  KzAnalysis *self = data;
  int index = next_index (self);

  if (!final)
    return;
  set_finding (self, index, &report->lines[0], kz_report_find (report, self->record.moves[index]));
  self->n_searched++;

  if (self->store && !kz_analysis_is_running (self))
    store_findings (self);
  go_on (self);
}

static void
go_on (KzAnalysis *self)
{
  gboolean rough = self->n_searched < count_moves (self);

  if (kz_analysis_is_running (self) && !self->search && !self->held && !self->asking_store) {
    KzPosition position = kz_record_position (&self->record, next_index (self));
    KzQuery query = kz_review_query (self->record.moves[next_index (self)]);

    kz_analyse (
        &self->search, self->record.rules, &position, &query,
        kz_limits_for_time (rough ? MIN (ROUGH_MS, self->milliseconds) : self->milliseconds),
        on_report, self);
  }
  /* Drawing each rough verdict would take longer than finding it. */
  if (!rough) {

    g_object_notify_by_pspec (G_OBJECT (self), percent_property);
  }
}

static void
on_note_read (gpointer owner, gpointer note, const GError *error)
{
  KzAnalysis *self = owner;

  self->asking_store = FALSE;
  if (((Note *) note)->text && take_stored (self, ((Note *) note)->text))
    self->n_searched = 2 * count_moves (self);
  go_on (self);
}

int
kz_analysis_get_percent (KzAnalysis *self)
{
  return MAX (100 * self->n_searched / count_moves (self) - 100, 0);
}

static void
kz_analysis_dispose (GObject *object)
{
  kz_cancel (&KZ_ANALYSIS (object)->search);
  g_clear_object (&KZ_ANALYSIS (object)->store);
  G_OBJECT_CLASS (kz_analysis_parent_class)->dispose (object);
}

static void
kz_analysis_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, kz_analysis_get_percent (KZ_ANALYSIS (object)));
}

static void
kz_analysis_class_init (KzAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kz_analysis_dispose;
  G_OBJECT_CLASS (klass)->get_property = kz_analysis_get_property;
  percent_property = KZ_INT_PROPERTY ("percent");
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, percent_property);
}

static void
kz_analysis_init (KzAnalysis *self)
{
}

/* Starts to judge the moves of `record` from index `first` on, undone ones too, of which there must
 * be one. A deep verdict takes `milliseconds`. `store` may be NULL. */
KzAnalysis *
kz_analysis_new (const KzRecord *record, int first, int milliseconds, KzStore *store)
{
  KzAnalysis *self = g_object_new (KZ_TYPE_ANALYSIS, NULL);

  self->record = *record;
  self->first = first;
  self->milliseconds = milliseconds;
  self->asking_store = g_set_object (&self->store, store);
  if (store)
    kz_store_read (store,
                   (KzStoreJob){ read_note, note_new (self, NULL), note_free, on_note_read, self });
  go_on (self);
  return self;
}

/* While it is held, it does no work. */
void
kz_analysis_set_held (KzAnalysis *self, gboolean held)
{
  self->held = held;
  if (held)
    kz_cancel (&self->search);
  go_on (self);
}

gboolean
kz_analysis_is_running (KzAnalysis *self)
{
  return self->n_searched < 2 * count_moves (self);
}

const KzRecord *
kz_analysis_get_record (KzAnalysis *self)
{
  return &self->record;
}

/* NULL if that move is not judged. */
const KzFinding *
kz_analysis_get_finding (KzAnalysis *self, int index)
{
  return index >= self->first && index < self->record.n_moves &&
                 self->n_searched >= count_moves (self)
             ? &self->findings[index]
             : NULL;
}

double
kz_analysis_get_mean_loss (KzAnalysis *self, KzColor color)
{
  double sum = 0;
  int n_moves = 0;

  for (int i = self->first; kz_analysis_get_finding (self, i); i++) {
    if (self->findings[i].judgement.mover == color) {
      sum += self->findings[i].judgement.loss;
      n_moves++;
    }
  }
  return sum / MAX (n_moves, 1);
}

/* Fills `indices` with the costliest moves that are less than good, worst first, and returns how
 * many there are. With no `color`, they are of both sides. */
int
kz_analysis_find_worst (KzAnalysis *self, const KzColor *color, int *indices, int limit)
{
  guint64 left = 0;
  int n_found = 0;

  for (int i = self->first; kz_analysis_get_finding (self, i); i++) {
    const KzJudgement *judgement = &self->findings[i].judgement;

    if ((!color || judgement->mover == *color) && kz_grade (judgement->loss) > KZ_GRADE_GOOD)
      left |= KZ_BIT (i);
  }
  while (left && n_found < limit) {
    int worst = kz_next_bit (left, 0);

    KZ_FOR_EACH_BIT (i, left) {
      if (self->findings[i].judgement.loss > self->findings[worst].judgement.loss)
        worst = i;
    }
    indices[n_found++] = worst;
    left &= ~KZ_BIT (worst);
  }
  return n_found;
}
