#include "kz-analysis.h"

#include "kz-notes.h"
#include "kz-notify.h"
#include "kz-schedule.h"
#include "kz-study-text.h"
#include "kz-worker.h"

/* The screen changes no more often than a player can follow. */
#define SHOWN_EVERY (400 * G_TIME_SPAN_MILLISECOND)

struct _KzAnalysis {
  GObject parent_instance;

  KzStudy *study;
  KzStore *store;
  gboolean asking_store, held;
  GCancellable *work;
};

G_DEFINE_FINAL_TYPE (KzAnalysis, kz_analysis, G_TYPE_OBJECT)

static GParamSpec *study_property;

static char *
name_note (const KzStudy *study)
{
  g_autofree char *line = kz_record_fingerprint (&study->record);

  return g_strconcat (KZ_NOTE_REVIEW, line, NULL);
}

static void
read_note (KzDatabase *db, gpointer data)
{
  KzStudy *study = data;
  g_autofree char *key = name_note (study), *text = kz_notes_get (db, key);
  g_autoptr (KzStudy) kept = text ? kz_study_from_text (&study->record, study->first, text) : NULL;

  if (kept)
    *study = *kept;
}

static void
write_note (KzAnalysis *self)
{
  g_autofree char *key = name_note (self->study), *text = kz_study_to_text (self->study);

  kz_store_put (self->store, key, kz_note_to_row (key, text));
}

/* The first values come alone, to be shown at once. */
static void
improve (gpointer data, GCancellable *cancellable, GError **error)
{
  KzStudy *study = data;
  gint64 until = study->spent > 0 ? g_get_monotonic_time () + SHOWN_EVERY : 0;

  while (kz_study_step (study, &(KzMeans){ cancellable }) && !study->finished &&
         g_get_monotonic_time () < until)
    continue;
}

static void on_improved (gpointer owner, gpointer study, const GError *error);

static void
go_on (KzAnalysis *self)
{
  if (!self->study->finished && !self->work && !self->held && !self->asking_store)
    kz_work_start (&self->work,
                   (KzWork){ improve, kz_study_copy (self->study), g_free, on_improved, self });
}

static void
take_study (KzAnalysis *self, const KzStudy *study)
{
  *self->study = *study;
  go_on (self);
  g_object_notify_by_pspec (G_OBJECT (self), study_property);
}

static void
on_improved (gpointer owner, gpointer study, const GError *error)
{
  take_study (owner, study);
  if (((KzStudy *) study)->finished)
    write_note (owner);
}

static void
on_note_read (gpointer owner, gpointer study, const GError *error)
{
  KZ_ANALYSIS (owner)->asking_store = FALSE;
  take_study (owner, study);
}

static void
kz_analysis_finalize (GObject *object)
{
  KzAnalysis *self = KZ_ANALYSIS (object);

  kz_cancel (&self->work);
  g_object_unref (self->store);
  g_free (self->study);
  G_OBJECT_CLASS (kz_analysis_parent_class)->finalize (object);
}

static void
kz_analysis_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, KZ_ANALYSIS (object)->study);
}

static void
kz_analysis_class_init (KzAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_analysis_finalize;
  G_OBJECT_CLASS (klass)->get_property = kz_analysis_get_property;
  study_property = KZ_POINTER_PROPERTY ("study");
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, study_property);
}

static void
kz_analysis_init (KzAnalysis *self)
{
}

/* Starts to judge the moves of `record` from index `first` on, undone ones too, of which there must
 * be one. */
KzAnalysis *
kz_analysis_new (const KzRecord *record, int first, KzStore *store)
{
  KzAnalysis *self = g_object_new (KZ_TYPE_ANALYSIS, NULL);

  self->study = kz_study_new (record, first);
  self->store = g_object_ref (store);
  self->asking_store = TRUE;
  kz_store_read (
      store, (KzStoreJob){ read_note, kz_study_copy (self->study), g_free, on_note_read, self });
  return self;
}

/* While it is held, it does no work. */
void
kz_analysis_set_held (KzAnalysis *self, gboolean held)
{
  self->held = held;
  if (held)
    kz_cancel (&self->work);
  go_on (self);
}

const KzStudy *
kz_analysis_get_study (KzAnalysis *self)
{
  return self->study;
}

const KzRecord *
kz_analysis_get_record (KzAnalysis *self)
{
  return &self->study->record;
}

/* NULL if that move is not judged. */
const KzAppraisal *
kz_analysis_get_verdict (KzAnalysis *self, int index)
{
  return index < self->study->record.n_moves ? kz_study_get (self->study, index) : NULL;
}
