#include "kz-course.h"

#include <glib/gi18n-lib.h>

#include "kz-note-reader.h"
#include "kz-notify.h"

struct _KzCourse {
  GObject parent_instance;

  KzStore *store;
  KzExercise *exercise;
  GHashTable *notes; /* NULL until the library has answered */
  const KzLesson *lessons;
  int n_lessons;
  int index;
  char *title, *progress;
};

G_DEFINE_FINAL_TYPE (KzCourse, kz_course, G_TYPE_OBJECT)

enum {
  PROP_TITLE = 1,
  PROP_PROGRESS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void update_texts (KzCourse *self);

static char *
dup_key (KzCourse *self, int index)
{
  return g_strconcat (KZ_NOTE_SOLVED, self->lessons[index].id, NULL);
}

static gboolean
is_done (KzCourse *self, int index)
{
  g_autofree char *key = dup_key (self, index);

  return g_hash_table_contains (self->notes, key);
}

static void
show (KzCourse *self, int index)
{
  self->index = index;
  kz_exercise_set_lesson (self->exercise, &self->lessons[index]);
  update_texts (self);
}

/* Goes round. */
void
kz_course_step (KzCourse *self, int direction)
{
  if (self->notes)
    show (self, (self->index + self->n_lessons + direction) % self->n_lessons);
}

gboolean
kz_course_is_at_last (KzCourse *self)
{
  return self->index + 1 == self->n_lessons;
}

static void
on_solved (KzCourse *self, gboolean helped)
{
  g_autofree char *key = dup_key (self, self->index);
  const char *how = helped ? KZ_SOLVED_HELPED : KZ_SOLVED_ALONE;

  if (is_done (self, self->index))
    return;
  g_hash_table_insert (self->notes, g_strdup (key), g_strdup (how));
  kz_put_note (self->store, key, how);
  update_texts (self);
}

/* Goes to the first lesson that has not been gone through. */
static void
on_notes_read (gpointer owner, GHashTable *notes)
{
  KzCourse *self = owner;
  int first = 0;

  self->notes = g_hash_table_ref (notes);
  while (first < self->n_lessons && is_done (self, first))
    first++;
  show (self, first % self->n_lessons);
}

static char *
dup_title (KzCourse *self)
{
  return g_strdup_printf (_ ("Lesson %u of %u: %s%s"), self->index + 1, self->n_lessons,
                          self->lessons[self->index].title,
                          is_done (self, self->index) ? " ✓" : "");
}

static char *
dup_progress (KzCourse *self)
{
  guint n_done = 0;

  for (int i = 0; i < self->n_lessons; i++)
    n_done += is_done (self, i);
  return g_strdup_printf (_ ("%u of %u solved"), n_done, self->n_lessons);
}

static void
update_texts (KzCourse *self)
{
  kz_take_string (self, properties[PROP_PROGRESS], &self->progress, dup_progress (self));
  kz_take_string (self, properties[PROP_TITLE], &self->title, dup_title (self));
}

static void
kz_course_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const char *text = id == PROP_TITLE ? KZ_COURSE (object)->title : KZ_COURSE (object)->progress;

  g_value_set_string (value, text ? text : "");
}

KzExercise *
kz_course_get_exercise (KzCourse *self)
{
  return self->exercise;
}

static void
kz_course_finalize (GObject *object)
{
  KzCourse *self = KZ_COURSE (object);

  g_object_unref (self->store);
  g_object_unref (self->exercise);
  g_clear_pointer (&self->notes, g_hash_table_unref);

  g_free (self->title);
  g_free (self->progress);
  G_OBJECT_CLASS (kz_course_parent_class)->finalize (object);
}

static void
kz_course_class_init (KzCourseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_course_finalize;
  G_OBJECT_CLASS (klass)->get_property = kz_course_get_property;
  properties[PROP_TITLE] = KZ_STRING_PROPERTY ("title");
  properties[PROP_PROGRESS] = KZ_STRING_PROPERTY ("progress");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
kz_course_init (KzCourse *self)
{
  self->lessons = kz_lessons_list (&self->n_lessons);
}

/* The exercise begins when the library has answered. */
KzCourse *
kz_course_new (KzStore *store, int pause_ms)
{
  KzCourse *self = g_object_new (KZ_TYPE_COURSE, NULL);

  self->store = g_object_ref (store);
  self->exercise = kz_exercise_new (pause_ms);

  g_signal_connect_object (self->exercise, "solved", G_CALLBACK (on_solved), self,
                           G_CONNECT_SWAPPED);
  kz_read_notes (store, KZ_NOTE_SOLVED, on_notes_read, self);
  return self;
}
