#include "kz-practice.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kz-idea.h"
#include "kz-note-reader.h"
#include "kz-notify.h"
#include "kz-own-puzzles.h"
#include "kz-puzzles.h"
#include "kz-signal.h"
#include "kz-skill.h"
#include "kz-streak.h"

struct _KzPractice {
  GObject parent_instance;

  KzStore *store;
  KzExercise *exercise;
  GHashTable *notes;
  GArray *attempts;
  int n_reading;

  int set;
  gboolean wants_puzzle; /* once the library has answered */
  GArray *shown;         /* of KzPuzzle, in this set */
  guint index;
  GDateTime *day; /* when the set was chosen */
  char *title, *progress, *standing;
  char *verdict; /* what the puzzle on show does to the rating; may be NULL */
};

G_DEFINE_FINAL_TYPE (KzPractice, kz_practice, G_TYPE_OBJECT)

enum {
  PROP_SET = 1,
  PROP_TITLE,
  PROP_PROGRESS,
  PROP_STANDING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

const char *
kz_set_title (int set)
{
  static const char *const titles[] = { N_ ("For You"), N_ ("Puzzle of the Day"),
                                        N_ ("From My Games") };

  return set < KZ_SET_THEMES ? _ (titles[set]) : kz_theme_name (set - KZ_SET_THEMES);
}

static int
get_rating (KzPractice *self)
{
  return lround (kz_skill_of (self->attempts, NULL).rating);
}

/* The set borrows its ids. Version 2.0 noted only what was solved. */
static GHashTable *
list_tried (KzPractice *self)
{
  GHashTable *tried = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTableIter iter;
  gpointer key;

  for (guint i = 0; i < self->attempts->len; i++)
    g_hash_table_add (tried, g_array_index (self->attempts, KzAttempt, i).id);
  g_hash_table_iter_init (&iter, self->notes);
  while (g_hash_table_iter_next (&iter, &key, NULL)) {
    if (g_str_has_prefix (key, KZ_NOTE_SOLVED))
      g_hash_table_add (tried, (char *) key + strlen (KZ_NOTE_SOLVED));
  }
  return tried;
}

static gboolean
is_rated (KzPractice *self, const KzPuzzle *puzzle)
{
  g_autoptr (GHashTable) tried = list_tried (self);

  return puzzle->rating > 0 && !g_hash_table_contains (tried, puzzle->id);
}

static void
update_standing (KzPractice *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *streak =
      self->set == KZ_SET_DAILY ? kz_streak_describe (kz_streak_count (self->notes, now)) : NULL;

  kz_take_string (self, properties[PROP_PROGRESS], &self->progress,
                  g_strdup_printf (_ ("Rating %d"), get_rating (self)));
  kz_take_string (self, properties[PROP_STANDING], &self->standing,
                  self->verdict && streak ? g_strconcat (self->verdict, "\n", streak, NULL)
                                          : g_strdup (streak ? streak : self->verdict));
}

/* Takes `verdict`. */
static void
set_verdict (KzPractice *self, char *verdict)
{
  g_free (self->verdict);
  self->verdict = verdict;
  update_standing (self);
}

static char *
dup_title (KzPractice *self, const KzPuzzle *puzzle)
{
  if (!puzzle || puzzle->rating == 0)
    return g_strdup (kz_set_title (KZ_SET_OWN));
  return g_strdup_printf (self->set == KZ_SET_DAILY ? _ ("Puzzle of the Day, rated %d")
                                                    : _ ("Puzzle rated %d"),
                          puzzle->rating);
}

static void
show (KzPractice *self, guint index)
{
  const KzPuzzle *puzzle =
      index < self->shown->len ? &g_array_index (self->shown, KzPuzzle, index) : NULL;

  self->index = index;
  if (puzzle)
    kz_exercise_set_puzzle (self->exercise, puzzle);
  else
    kz_exercise_clear (
        self->exercise,
        _ ("None is waiting. Review a game of yours, and each blunder with a clear answer becomes a puzzle."));
  set_verdict (self, puzzle && puzzle->rating > 0 && !is_rated (self, puzzle)
                         ? g_strdup (_ ("You have tried this one before, so it does not count."))
                         : NULL);
  g_free (self->title);
  self->title = dup_title (self, puzzle);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TITLE]);
}

static const KzPuzzle *
get_daily (GDateTime *day)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, g_date_time_get_day_of_month (day), g_date_time_get_month (day),
                  g_date_time_get_year (day));
  return kz_puzzles_get_daily (&date);
}

/* The player's own come into the mix too, though never two in a row. */
static gboolean
wants_own (KzPractice *self)
{
  return self->set == KZ_SET_OWN ||
         (self->set == KZ_SET_MIXED && self->shown->len > 0 &&
          g_array_index (self->shown, KzPuzzle, self->shown->len - 1).rating > 0);
}

static void
show_new (KzPractice *self)
{
  g_autoptr (GHashTable) tried = list_tried (self);
  guint index = self->shown->len;
  guint64 themes = self->set >= KZ_SET_THEMES ? KZ_BIT (self->set - KZ_SET_THEMES) : G_MAXUINT64;
  KzPuzzle own;

  if (wants_own (self) && kz_own_puzzles_find_due (self->notes, self->attempts, self->shown,
                                                   g_get_real_time () / G_USEC_PER_SEC, &own))
    g_array_append_val (self->shown, own);
  else if (self->set == KZ_SET_DAILY)
    g_array_append_vals (self->shown, get_daily (self->day), 1);
  else if (self->set != KZ_SET_OWN)
    g_array_append_vals (self->shown,
                         kz_choose_puzzle (get_rating (self), themes, tried, self->shown), 1);
  show (self, index);
}

static void
read_attempts (KzPractice *self)
{
  g_clear_pointer (&self->attempts, g_array_unref);
  self->attempts = kz_attempts_from_notes (self->notes);
}

static void
copy_note (gpointer key, gpointer text, gpointer notes)
{
  g_hash_table_insert (notes, g_strdup (key), g_strdup (text));
}

static void
on_notes_read (gpointer owner, GHashTable *notes)
{
  KzPractice *self = owner;

  g_hash_table_foreach (notes, copy_note, self->notes);
  if (--self->n_reading > 0)
    return;
  read_attempts (self);
  if (self->wants_puzzle || self->index == self->shown->len)
    show_new (self);
  else
    update_standing (self);
  self->wants_puzzle = FALSE;
}

/* Takes in what a review or an import has added to the library. */
void
kz_practice_refresh (KzPractice *self)
{
  self->n_reading += 2;
  kz_read_notes (self->store, KZ_NOTE_SOLVED, on_notes_read, self);
  kz_read_notes (self->store, KZ_NOTE_PUZZLE, on_notes_read, self);
}

/* Its first puzzle comes when the library has answered. */
void
kz_practice_choose_set (KzPractice *self, int set)
{
  g_return_if_fail (set >= 0 && set < KZ_N_SETS);

  kz_exercise_clear (self->exercise, "");
  g_array_set_size (self->shown, 0);
  g_clear_pointer (&self->day, g_date_time_unref);
  self->day = g_date_time_new_now_local ();
  self->wants_puzzle = TRUE;
  kz_set_int (self, properties[PROP_SET], &self->set, set);
  kz_practice_refresh (self);
}

/* Back through the puzzles that were shown, or on. After the day's puzzle comes the mix. */
void
kz_practice_step (KzPractice *self, int direction)
{
  if (self->wants_puzzle || (direction < 0 && self->index == 0))
    return;
  if (self->index + direction < self->shown->len)
    show (self, self->index + direction);
  else if (self->set == KZ_SET_DAILY || self->index == self->shown->len)
    kz_practice_choose_set (self, KZ_SET_MIXED);
  else
    show_new (self);
}

static void
put_note (KzPractice *self, const char *key, const char *text)
{
  copy_note ((gpointer) key, (gpointer) text, self->notes);
  kz_put_note (self->store, key, text);
}

static void
put_attempt (KzPractice *self, const KzPuzzle *puzzle, KzAttemptResult result)
{
  gint64 now = g_get_real_time ();
  KzAttempt attempt = { now, .result = result, .time = now / G_USEC_PER_SEC,
                        .rating = is_rated (self, puzzle) ? puzzle->rating : 0 };

  if (self->attempts->len > 0)
    attempt.order =
        MAX (now, g_array_index (self->attempts, KzAttempt, self->attempts->len - 1).order + 1);
  g_strlcpy (attempt.id, puzzle->id, sizeof attempt.id);

  g_autofree char *key = kz_attempt_key (&attempt), *text = kz_attempt_to_text (&attempt);

  put_note (self, key, text);
  read_attempts (self);
}

static void
on_attempted (KzPractice *self, KzAttemptResult result)
{
  const KzPuzzle *puzzle = &g_array_index (self->shown, KzPuzzle, self->index);
  gboolean counts = is_rated (self, puzzle);
  int before = get_rating (self);

  put_attempt (self, puzzle, result);
  if (counts && result == KZ_ATTEMPT_HELPED)
    set_verdict (self, g_strdup (_ ("With help, this puzzle does not count for your rating.")));
  else if (counts)
    set_verdict (self, g_strdup_printf (result == KZ_ATTEMPT_SOLVED
                                            ? _ ("Right at the first try: rating %d → %d.")
                                            : _ ("The first try missed: rating %d → %d."),
                                        before, get_rating (self)));
  else if (puzzle->rating == 0 && result != KZ_ATTEMPT_SOLVED)
    set_verdict (self, g_strdup (_ ("This one will come back in a few days.")));
}

static void
on_solved (KzPractice *self)
{
  g_autofree char *key = kz_streak_key (self->day), *time = g_date_time_format_iso8601 (self->day);

  if (self->set != KZ_SET_DAILY || kz_exercise_has_solved_itself (self->exercise) ||
      g_hash_table_contains (self->notes, key))
    return;
  put_note (self, key, time);
  update_standing (self);
}

/* The solved puzzle as a game to review, in which all before the solution is dealt. Else NULL. */
KzSavedGame *
kz_practice_dup_game (KzPractice *self)
{
  /* As one that has ended, it never counts in the statistics. */
  KzGameDetails details = { .seats = { { KZ_SEAT_PERSON }, { KZ_SEAT_PERSON } }, .ended = TRUE };

  if (kz_exercise_get_state (self->exercise) != KZ_EXERCISE_SOLVED)
    return NULL;
  kz_make_id (details.id);
  details.n_dealt = g_array_index (self->shown, KzPuzzle, self->index).record.n_moves;
  return kz_saved_game_new (
      kz_game_tree_new (kz_game_get_record (kz_exercise_get_game (self->exercise))), details);
}

KzExercise *
kz_practice_get_exercise (KzPractice *self)
{
  return self->exercise;
}

static void
kz_practice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KzPractice *self = KZ_PRACTICE (object);
  const char *text = id == PROP_TITLE      ? self->title
                     : id == PROP_PROGRESS ? self->progress
                                           : self->standing;

  if (id == PROP_SET)
    g_value_set_int (value, self->set);
  else
    g_value_set_string (value, text ? text : "");
}

static void
kz_practice_finalize (GObject *object)
{
  KzPractice *self = KZ_PRACTICE (object);

  g_object_unref (self->store);
  g_object_unref (self->exercise);
  g_hash_table_unref (self->notes);
  g_clear_pointer (&self->attempts, g_array_unref);
  g_array_unref (self->shown);
  g_date_time_unref (self->day);
  g_free (self->title);
  g_free (self->progress);
  g_free (self->standing);
  g_free (self->verdict);
  G_OBJECT_CLASS (kz_practice_parent_class)->finalize (object);
}

static void
kz_practice_class_init (KzPracticeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_practice_finalize;
  G_OBJECT_CLASS (klass)->get_property = kz_practice_get_property;
  properties[PROP_SET] = KZ_INT_PROPERTY ("set");
  properties[PROP_TITLE] = KZ_STRING_PROPERTY ("title");
  properties[PROP_PROGRESS] = KZ_STRING_PROPERTY ("progress");
  properties[PROP_STANDING] = KZ_STRING_PROPERTY ("standing");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
kz_practice_init (KzPractice *self)
{
  self->notes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->shown = g_array_new (FALSE, FALSE, sizeof (KzPuzzle));
}

/* It begins with the mix. */
KzPractice *
kz_practice_new (KzStore *store, int pause_ms)
{
  KzPractice *self = g_object_new (KZ_TYPE_PRACTICE, NULL);

  self->store = g_object_ref (store);
  self->exercise = kz_exercise_new (pause_ms);
  kz_listen (self->exercise, "attempted", on_attempted, self);
  kz_listen (self->exercise, "solved", on_solved, self);
  kz_practice_choose_set (self, KZ_SET_MIXED);
  return self;
}
