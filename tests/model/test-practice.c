/* The puzzle rating, the streak, puzzles from the player's games, and their place in the library.
 */

#include <math.h>

#include "kz-archive.h"
#include "kz-harvest.h"
#include "kz-note-reader.h"
#include "kz-own-puzzles.h"
#include "kz-practice.h"
#include "kz-progress.h"
#include "kz-puzzle-text.h"
#include "kz-puzzles.h"
#include "kz-results.h"
#include "kz-schedule.h"
#include "kz-streak.h"
#include "kz-test.h"

#define SETTLING 30
#define PLAYERS 20

typedef gboolean (*Solver) (const KzPuzzle *puzzle, gpointer data);

/* Gives a simulated player so many puzzles, as Next does. Returns them. */
static GArray *
simulate (int n_puzzles, Solver solves, gpointer data, KzSkill *skill)
{
  g_autoptr (GArray) attempts = g_array_new (FALSE, FALSE, sizeof (KzAttempt));
  g_autoptr (GHashTable) tried = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *shown = g_array_new (FALSE, FALSE, sizeof (KzPuzzle));

  *skill = kz_skill_of (attempts, NULL);
  for (int i = 0; i < n_puzzles; i++) {
    const KzPuzzle *puzzle = kz_choose_puzzle (skill->rating, G_MAXUINT64, tried, shown);
    KzAttempt attempt = { .result = solves (puzzle, data) ? KZ_ATTEMPT_SOLVED : KZ_ATTEMPT_MISSED,
                          .rating = puzzle->rating };

    g_assert_true (g_hash_table_add (tried, (char *) puzzle->id));
    g_strlcpy (attempt.id, puzzle->id, sizeof attempt.id);
    g_array_append_val (attempts, attempt);
    g_array_append_vals (shown, puzzle, 1);
    *skill = kz_skill_of (attempts, NULL);
  }
  return shown;
}

typedef struct {
  int rating;
  GRand *rand;
} Player;

static gboolean
solves_by_elo (const KzPuzzle *puzzle, gpointer data)
{
  Player *player = data;

  return g_rand_double (player->rand) <
         1 / (1 + pow (10, (puzzle->rating - player->rating) / 400.0));
}

/* Thirty even chances cannot tell a rating better than to about 65 points. */
static void
test_rating_settles (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int rating = 700; rating <= 1900; rating += 300) {
    double sum = 0, squares = 0;

    for (int i = 0; i < PLAYERS; i++) {
      KzSkill skill;

      g_array_unref (simulate (SETTLING, solves_by_elo, &(Player){ rating, rand }, &skill));
      sum += skill.rating - rating;
      squares += pow (skill.rating - rating, 2);
    }
    g_test_message ("%d: mean error %.0f, root mean square %.0f", rating, sum / PLAYERS,
                    sqrt (squares / PLAYERS));
    g_assert_cmpfloat (fabs (sum / PLAYERS), <, 75);
    g_assert_cmpfloat (sqrt (squares / PLAYERS), <, 120);
  }
}

static gboolean
solves_all_but_defence (const KzPuzzle *puzzle, gpointer player)
{
  return puzzle->goal != KZ_GOAL_DEFEND && solves_by_elo (puzzle, player);
}

static void
test_themes_mix (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KzSkill skill;
  g_autoptr (GArray) shown = simulate (60, solves_all_but_defence, &(Player){ 1400, rand }, &skill);
  const KzPuzzle *puzzles = (KzPuzzle *) shown->data;
  guint64 themes = 0;

  g_assert_cmpint (puzzles[0].record.n_moves, <=, 12);
  for (guint i = 2; i < shown->len; i++) {
    g_assert_cmpuint (puzzles[i].themes & puzzles[i - 1].themes & puzzles[i - 2].themes, ==, 0);
    themes |= puzzles[i].themes;
  }
  g_assert_cmpint (kz_count_bits (themes), >=, 6);
  g_assert_cmpint (skill.weakest, ==, KZ_THEME_DEFENCE);
}

static GHashTable *
new_notes (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

/* Each time is a day of January 2027, an hour and an offset. The last is the present. */
static int
count_streak (const char *times)
{
  g_auto (GStrv) words = g_strsplit (times, " ", -1);
  g_autoptr (GHashTable) notes = new_notes ();

  for (char **word = words;; word++) {
    g_autofree char *text = g_strdup_printf ("2027-01-%.5s:30:00%s", *word, *word + 5);
    g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (text, NULL);

    if (!word[1])
      return kz_streak_count (notes, time).n_days;
    g_hash_table_insert (notes, kz_streak_key (time), g_date_time_format_iso8601 (time));
  }
}

static void
test_streak (void)
{
  static const struct {
    const char *times;
    int n_days;
  } cases[] = {
    { "05T12Z", 0 },
    /* The local day counts, however near or far the hours are, and today may yet be done. */
    { "03T00+09 04T23+09 05T00+09 06T23+09", 3 },
    { "03T23+09 05T00+09", 0 },
    { "01T12-08 03T12-08 04T12-08 04T13-08", 2 },
    /* Summer time begins, and ends. */
    { "03T00+01 04T23+02 05T23+01 05T23+01", 3 },
    /* A flight from Honolulu to Auckland skips the 5th, but excuses no more. */
    { "03T20-10 04T20-10 06T09+13 06T10+13", 3 },
    { "03T20-10 04T20-10 06T09+13", 2 },
    { "03T20-10 04T20-10 07T09+13", 0 },
    /* The flight back lands on the day before. */
    { "05T09+13 06T09+13 05T20-10", 2 },
    /* The clock was ahead for a while, or behind, or is put back by hours. */
    { "03T12Z 28T12Z 04T12Z 05T12Z", 2 },
    { "10T12Z 01T12Z 11T12Z 11T13Z", 2 },
    { "04T12Z 05T12Z 05T08Z", 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_test_message ("%s", cases[i].times);
    g_assert_cmpint (count_streak (cases[i].times), ==, cases[i].n_days);
  }
}

typedef struct {
  KzStore *store;
  KzPractice *practice;
  KzExercise *exercise;
} Desk;

static Desk
desk_open (const char *name)
{
  g_autofree char *folder = g_build_filename (kz_test_folder (), name, NULL);
  Desk desk = { kz_store_new (folder) };

  desk.practice = kz_practice_new (desk.store, 0);
  desk.exercise = kz_practice_get_exercise (desk.practice);
  kz_store_flush (desk.store);
  return desk;
}

static void
desk_close (Desk *desk)
{
  kz_store_flush (desk->store);
  g_object_unref (desk->practice);
  g_object_unref (desk->store);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Desk, desk_close)

static void
choose (Desk *desk, int set)
{
  kz_practice_choose_set (desk->practice, set);
  kz_store_flush (desk->store);
}

static gboolean
says (gpointer object, const char *property, const char *pattern)
{
  g_autofree char *text = NULL;

  g_object_get (object, property, &text, NULL);
  return g_regex_match_simple (pattern, text, 0, 0);
}

static int
get_rating (Desk *desk)
{
  g_autofree char *text = NULL;

  g_object_get (desk->practice, "progress", &text, NULL);
  return g_ascii_strtoll (text + strlen ("Rating "), NULL, 10);
}

/* The shipped puzzle that the board shows. */
static const KzPuzzle *
get_puzzle (Desk *desk)
{
  const KzRecord *record = kz_game_get_record (kz_exercise_get_game (desk->exercise));
  int n_puzzles;
  const KzPuzzle *puzzles = kz_puzzles_list (&n_puzzles);

  for (int i = 0; i < n_puzzles; i++) {
    if (puzzles[i].record.n_moves == record->n_played &&
        kz_record_begins_with (record, &puzzles[i].record))
      return &puzzles[i];
  }
  g_assert_not_reached ();
}

static void
try_move (Desk *desk, KzMove move)
{
  g_assert_true (kz_exercise_try (desk->exercise, move, NULL));
  RUN_UNTIL (kz_exercise_get_state (desk->exercise) != KZ_EXERCISE_PLAYING);
}

/* By its last solution. */
static void
solve (Desk *desk, const KzPuzzle *puzzle)
{
  try_move (desk, puzzle->solutions[puzzle->n_solutions - 1]);
  while (kz_exercise_get_state (desk->exercise) == KZ_EXERCISE_ASKING)
    try_move (desk,
              kz_puzzle_solve (puzzle, kz_game_get_position (kz_exercise_get_game (desk->exercise)))
                  .move);
  g_assert_cmpint (kz_exercise_get_state (desk->exercise), ==, KZ_EXERCISE_SOLVED);
}

static void
miss (Desk *desk, const KzPuzzle *puzzle)
{
  KzPosition position = kz_puzzle_get_position (puzzle);
  KzMove moves[KZ_MAX_MOVES], *move = moves;

  kz_rules_list_moves (puzzle->record.rules, &position, moves);
  while (kz_puzzle_lists (puzzle, *move))
    move++;
  try_move (desk, *move);
  g_assert_cmpint (kz_exercise_get_state (desk->exercise), !=, KZ_EXERCISE_SOLVED);
  kz_exercise_retry (desk->exercise);
}

static void
test_only_first_tries_count (void)
{
  g_auto (Desk) desk = desk_open ("a");
  int rating = get_rating (&desk);

  solve (&desk, get_puzzle (&desk));
  g_assert_cmpint (get_rating (&desk), >, rating);
  rating = get_rating (&desk);

  kz_practice_step (desk.practice, +1);
  kz_exercise_hint (desk.exercise);
  g_assert_true (says (desk.practice, "standing", "With help, .* not count"));
  solve (&desk, get_puzzle (&desk));
  kz_practice_step (desk.practice, -1);
  g_assert_true (says (desk.practice, "standing", "tried this one before"));
  miss (&desk, get_puzzle (&desk));
  g_assert_cmpint (get_rating (&desk), ==, rating);

  kz_practice_step (desk.practice, +1);
  kz_practice_step (desk.practice, +1);
  miss (&desk, get_puzzle (&desk));
  g_assert_cmpint (get_rating (&desk), <, rating);
  rating = get_rating (&desk);
  miss (&desk, get_puzzle (&desk));
  solve (&desk, get_puzzle (&desk));
  g_assert_cmpint (get_rating (&desk), ==, rating);
}

static void
test_released_progress_holds (void)
{
  g_auto (Desk) desk = desk_open ("a");
  const KzPuzzle *first = get_puzzle (&desk);
  g_autofree char *key = g_strconcat (KZ_NOTE_SOLVED, first->id, NULL);

  kz_put_note (desk.store, key, KZ_SOLVED_ALONE);
  choose (&desk, KZ_SET_MIXED);
  g_assert_true (get_puzzle (&desk) != first);
}

static void
test_each_theme_is_explained (void)
{
  g_auto (Desk) desk = desk_open ("a");

  for (KzTheme theme = 0; theme < KZ_N_THEMES; theme++) {
    choose (&desk, KZ_SET_THEMES + theme);
    for (int i = 0; i < 4; i++, kz_practice_step (desk.practice, +1)) {
      const KzPuzzle *puzzle = get_puzzle (&desk);
      g_autoptr (KzSavedGame) game = NULL;

      g_assert_true (puzzle->themes & KZ_BIT (theme));
      g_assert_null (kz_practice_dup_game (desk.practice));
      if (i % 2)
        kz_exercise_show_solution (desk.exercise);
      else
        solve (&desk, puzzle);
      RUN_UNTIL (kz_exercise_get_state (desk.exercise) == KZ_EXERCISE_SOLVED);
      g_assert_true (
          says (desk.exercise, "feedback", i % 2 ? "^That is the solution. .+" : "^Solved! .+"));
      if (theme == KZ_THEME_SAFETY)
        g_assert_true (says (desk.exercise, "feedback", "makes \\d+ stones safe"));
      if (theme == KZ_THEME_CAPTURE)
        g_assert_true (says (desk.exercise, "feedback", "is good: it turns \\d"));
      g_assert_cmpint (kz_game_is_over (kz_exercise_get_game (desk.exercise)), ==,
                       puzzle->goal == KZ_GOAL_WIN);
      game = kz_practice_dup_game (desk.practice);
      g_assert_true (kz_puzzle_lists (puzzle, game->tree->current.moves[game->details.n_dealt]));
    }
  }
}

static void
test_daily (void)
{
  g_auto (Desk) desk = desk_open ("a");

  choose (&desk, KZ_SET_DAILY);
  kz_exercise_show_solution (desk.exercise);
  RUN_UNTIL (kz_exercise_get_state (desk.exercise) == KZ_EXERCISE_SOLVED);
  g_assert_false (says (desk.practice, "standing", "Streak"));
  kz_exercise_retry (desk.exercise);
  solve (&desk, get_puzzle (&desk));
  g_assert_true (says (desk.practice, "standing", "Streak: 1 day$"));
}

static void
export_all (KzDatabase *db, gpointer archive)
{
  char *text = kz_archive_of_library (db);

  *(GBytes **) archive = g_bytes_new_take (text, strlen (text));
}

static void
import_all (KzDatabase *db, gpointer archive)
{
  g_assert_true (kz_archive_merge (&(KzMerge){ db, .only_adds = TRUE }, archive, NULL));
}

static void
copy_library (Desk *from, Desk *to)
{
  g_autoptr (GBytes) archive = NULL;

  kz_store_read (from->store, (KzStoreJob){ export_all, &archive });
  kz_store_flush (from->store);
  kz_store_write (to->store, (KzStoreJob){ import_all, archive });
  kz_store_flush (to->store);
}

static KzSkill last_skill;
static int last_accuracy;

static void
on_progress (gpointer owner, const KzProgress *progress)
{
  last_skill = progress->skill;
  last_accuracy =
      progress->accuracies->len == 1 ? g_array_index (progress->accuracies, double, 0) : -1;
}

static void
read_progress (Desk *desk)
{
  kz_progress_read (desk->store, "kazuhasami", on_progress, desk->store);
  kz_store_flush (desk->store);
}

static void
test_libraries_merge (void)
{
  g_auto (Desk) home = desk_open ("home"), away = desk_open ("away");

  /* Both begin with the same puzzle, of which only the earlier try counts. */
  solve (&home, get_puzzle (&home));
  miss (&away, get_puzzle (&away));
  choose (&away, KZ_SET_DAILY);
  solve (&away, get_puzzle (&away));
  kz_put_note (away.store, KZ_NOTE_ATTEMPT "1 x", "solved 99999999999 0");
  kz_put_note (away.store, KZ_NOTE_DAILY "x", "x");
  kz_put_note (away.store, KZ_NOTE_OWN "x", "x");
  for (int i = 0; i < 2; i++) {
    copy_library (&away, &home);
    copy_library (&home, &away);
  }
  choose (&home, KZ_SET_DAILY);
  choose (&away, KZ_SET_OWN);
  g_assert_cmpint (kz_exercise_get_state (away.exercise), ==, KZ_EXERCISE_EMPTY);
  g_assert_true (says (home.practice, "standing", "Streak: 1 day$"));
  g_assert_cmpint (get_rating (&home), ==, get_rating (&away));
  read_progress (&away);
  g_assert_cmpint (lround (last_skill.rating), ==, get_rating (&home));
  g_assert_cmpint (last_skill.n_rated, <=, 2);
  g_assert_cmpfloat (last_skill.rating, >, 900);
}

/* The mover plays a blunder in a shipped ending. */
static KzStudy *
study_blunder (KzPuzzle *own)
{
  int n_puzzles;
  const KzPuzzle *puzzle = kz_puzzles_list (&n_puzzles);
  KzMeans means = { .repeatable = TRUE };

  for (; n_puzzles-- > 0; puzzle++) {
    KzRecord record = puzzle->record;
    KzPosition position = kz_puzzle_get_position (puzzle);
    KzMove moves[KZ_MAX_MOVES];

    if (puzzle->goal != KZ_GOAL_WIN || record.n_moves < 59)
      continue;
    kz_rules_list_moves (record.rules, &position, moves);
    kz_record_play (&record, moves[0]);

    g_autoptr (KzStudy) study = kz_study_new (&record, puzzle->record.n_moves);

    while (!study->finished)
      kz_study_step (study, &means);
    if (kz_own_puzzle_pose (study, study->first, &means, own)) {
      g_assert_cmpint (kz_puzzle_try (puzzle, &position, own->solutions[0]).score -
                           kz_puzzle_try (puzzle, &position, moves[0]).score,
                       >=, 6);
      return g_steal_pointer (&study);
    }
  }
  g_assert_not_reached ();
}

static void
harvest (Desk *desk, const KzStudy *study, KzColor player)
{
  g_autoptr (KzHarvest) harvester = kz_harvest_new (desk->store);
  KzGameDetails details = { .seats = { kz_test_seat ("rank-5"), kz_test_seat ("rank-5") } };

  details.seats[player] = kz_test_seat ("person");
  kz_harvest_take (harvester, study, &details);
  RUN_UNTIL (!kz_harvest_is_busy (harvester));
  choose (desk, KZ_SET_OWN);
}

static void
test_own_blunder (void)
{
  g_auto (Desk) desk = desk_open ("a"), other = desk_open ("b");
  KzPuzzle own;
  g_autoptr (KzStudy) study = study_blunder (&own);
  KzColor player = kz_puzzle_get_position (&own).to_move;
  KzResult result = { "kazuhasami", "rank-5", "origin" };
  g_autofree char *line = kz_record_fingerprint (&study->record);
  int rating = get_rating (&desk);

  harvest (&desk, study, kz_opponent (player));
  g_assert_cmpint (kz_exercise_get_state (desk.exercise), ==, KZ_EXERCISE_EMPTY);
  harvest (&desk, study, player);
  g_assert_true (says (desk.exercise, "task", "blundered here"));
  g_strlcpy (result.line, line, sizeof result.line);
  kz_store_put (desk.store, result.origin, kz_result_to_row (&result));
  copy_library (&desk, &other);

  try_move (&desk, study->record.moves[study->first]);
  g_assert_true (says (desk.practice, "standing", "come back"));
  solve (&desk, &own);
  g_assert_cmpint (get_rating (&desk), ==, rating);
  choose (&desk, KZ_SET_OWN);
  g_assert_cmpint (kz_exercise_get_state (desk.exercise), ==, KZ_EXERCISE_EMPTY);

  /* The copy has it waiting in the mix, and has the accuracy. */
  choose (&other, KZ_SET_MIXED);
  kz_practice_step (other.practice, +1);
  g_assert_true (says (other.exercise, "task", "blundered here"));
  read_progress (&other);
  g_assert_cmpint (last_accuracy, >=, 0);
  g_assert_cmpint (last_accuracy, <=, 25);
}

static void
test_missed_one_returns (void)
{
  KzPuzzle own, due;
  g_autoptr (GHashTable) notes = new_notes ();
  g_autoptr (GArray) attempts = g_array_new (FALSE, FALSE, sizeof (KzAttempt));
  g_autoptr (GArray) shown = g_array_new (FALSE, FALSE, sizeof (KzPuzzle));
  KzAttempt attempt = { .result = KZ_ATTEMPT_MISSED, .time = 1000 };
  gint64 back = attempt.time + KZ_RETURN_SECONDS;

  g_free (study_blunder (&own));
  g_hash_table_insert (notes, g_strconcat (KZ_NOTE_OWN, own.id, NULL), kz_puzzle_to_text (&own));
  g_strlcpy (attempt.id, own.id, sizeof attempt.id);
  g_array_append_val (attempts, attempt);
  g_assert_false (kz_own_puzzles_find_due (notes, attempts, shown, back - 1, &due));
  g_assert_true (kz_own_puzzles_find_due (notes, attempts, shown, back, &due));
  g_assert_cmpstr (due.id, ==, own.id);
  attempt.result = KZ_ATTEMPT_SOLVED;
  g_array_append_val (attempts, attempt);
  g_assert_false (kz_own_puzzles_find_due (notes, attempts, shown, 9 * back, &due));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/practice/streak", test_streak);
  g_test_add_func ("/practice/only-first-tries-count", test_only_first_tries_count);
  g_test_add_func ("/practice/released-progress-holds", test_released_progress_holds);
  g_test_add_func ("/practice/each-theme-is-explained", test_each_theme_is_explained);
  g_test_add_func ("/practice/daily", test_daily);
  g_test_add_func ("/practice/libraries-merge", test_libraries_merge);
  g_test_add_func ("/practice/own-blunder", test_own_blunder);
  g_test_add_func ("/practice/missed-one-returns", test_missed_one_returns);
  g_test_add_func ("/practice/rating-settles", test_rating_settles);
  g_test_add_func ("/practice/themes-mix", test_themes_mix);
  return g_test_run ();
}
