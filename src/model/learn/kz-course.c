

#include "kz-course.h"

#include <glib/gi18n-lib.h>

#include "kz-notes.h"
#include "kz-notify.h"

struct _KzCourse {
  GObject parent_instance;

  KzStore *store;
  KzExercise *exercise;
  GHashTable *notes; /* NULL until the library has answered */
  int set;
  GPtrArray *items; /* of KzLesson or KzPuzzle */
  guint index;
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
dup_key (KzCourse *self, guint index)
{
  gpointer item = self->items->pdata[index];

  return g_strconcat (
      KZ_NOTE_SOLVED,
      self->set == KZ_SET_LESSONS ? ((KzLesson *) item)->id : ((KzPuzzle *) item)->id, NULL);
}

/* A puzzle counts only if it was solved alone. */
static gboolean
is_done (KzCourse *self, guint index)
{
  g_autofree char *key = dup_key (self, index);
  const char *note = g_hash_table_lookup (self->notes, key);

  return note && (self->set == KZ_SET_LESSONS || g_str_equal (note, KZ_SOLVED_ALONE));
}

static void
show (KzCourse *self, guint index)
{
  self->index = index;
  if (self->set == KZ_SET_LESSONS)
    kz_exercise_set_lesson (self->exercise, self->items->pdata[index]);
  else
    kz_exercise_set_puzzle (self->exercise, self->items->pdata[index]);
  update_texts (self);
}

static void
list_items (KzCourse *self)
{
  int n_items;

  g_ptr_array_set_size (self->items, 0);
  if (self->set == KZ_SET_LESSONS) {
    const KzLesson *lessons = kz_lessons_list (&n_items);

    for (int i = 0; i < n_items; i++)
      g_ptr_array_add (self->items, (gpointer) &lessons[i]);
  } else if (self->set == KZ_SET_DAILY) {
    GDate today = { 0 };

    g_date_set_time_t (&today, time (NULL));
    g_ptr_array_add (self->items, (gpointer) kz_puzzles_get_daily (&today));
  } else {
    const KzPuzzle *puzzles = kz_puzzles_list (&n_items);

    for (int i = 0; i < n_items; i++) {
      if (puzzles[i].difficulty == self->set)
        g_ptr_array_add (self->items, (gpointer) &puzzles[i]);
    }
  }
}

/* Goes to the first of the set that has not been gone through. */
void
kz_course_choose_set (KzCourse *self, int set)
{
  guint first = 0;

  self->set = set;
  if (!self->notes)
    return;
  list_items (self);
  for (guint i = self->items->len; i-- > 0;) {
    g_autofree char *key = dup_key (self, i);

    if (!g_hash_table_contains (self->notes, key))
      first = i;
  }
  show (self, first);
}

/* Goes round the set. */
void
kz_course_step (KzCourse *self, int direction)
{
  if (self->items->len > 0)
    show (self, (self->index + self->items->len + direction) % self->items->len);
}

gboolean
kz_course_is_at_last (KzCourse *self)
{
  return self->index + 1 == self->items->len;
}

static void
on_solved (KzCourse *self, gboolean helped)
{
  g_autofree char *key = dup_key (self, self->index);
  const char *how = helped ? KZ_SOLVED_HELPED : KZ_SOLVED_ALONE;

  if (is_done (self, self->index))
    return;
  g_hash_table_insert (self->notes, g_strdup (key), g_strdup (how));
  kz_store_put (self->store, key, kz_note_to_row (key, how));
  update_texts (self);
}

static void
clear_notes (gpointer notes)
{
  g_clear_pointer ((GHashTable **) notes, g_hash_table_unref);
  g_free (notes);
}

static void
read_notes (KzDatabase *db, gpointer notes)
{
  g_clear_pointer ((GHashTable **) notes, g_hash_table_unref);
  *(GHashTable **) notes = kz_notes_list (db, KZ_NOTE_SOLVED);
}

static void
on_notes_read (gpointer owner, gpointer notes, const GError *error)
{
  KzCourse *self = owner;

  self->notes = error ? g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free)
                      : g_steal_pointer ((GHashTable **) notes);
  kz_course_choose_set (self, self->set);
}

static char *
dup_title (KzCourse *self)
{
  const char *mark = self->items->len > 0 && is_done (self, self->index) ? " ✓" : "";

  if (self->items->len == 0)
    return g_strdup ("");
  if (self->set == KZ_SET_LESSONS)
    return g_strdup_printf (_ ("Lesson %u of %u: %s%s"), self->index + 1, self->items->len,
                            ((KzLesson *) self->items->pdata[self->index])->title, mark);
  if (self->set == KZ_SET_DAILY)
    return g_strdup_printf (_ ("Puzzle of the Day, difficulty %d%s"),
                            ((KzPuzzle *) self->items->pdata[0])->difficulty, mark);
  return g_strdup_printf (_ ("Puzzle %u of %u%s"), self->index + 1, self->items->len, mark);
}

static char *
dup_progress (KzCourse *self)
{
  guint n_done = 0;

  for (guint i = 0; i < self->items->len; i++)
    n_done += is_done (self, i);
  return g_strdup_printf (_ ("%u of %u solved"), n_done, self->items->len);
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
  g_ptr_array_unref (self->items);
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
  self->items = g_ptr_array_new ();
}

/* The exercise begins when the library has answered. */
KzCourse *
kz_course_new (KzStore *store, int set, int pause_ms)
{
  KzCourse *self = g_object_new (KZ_TYPE_COURSE, NULL);

  self->store = g_object_ref (store);
  self->exercise = kz_exercise_new (pause_ms);
  self->set = set;
  g_signal_connect_object (self->exercise, "solved", G_CALLBACK (on_solved), self,
                           G_CONNECT_SWAPPED);
  kz_store_read (store, (KzStoreJob){ read_notes, g_new0 (GHashTable *, 1), clear_notes,
                                      on_notes_read, self });
  return self;
}
