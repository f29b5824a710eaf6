#include "kz-skill.h"

#include <math.h>

#include "kz-puzzles.h"

/* A newcomer begins at the easiest puzzles, and the doubt stays wide until the first miss, so that
 * a strong one soon leaves them. The drift keeps some doubt, since players learn. */
#define FIRST_RATING 750
#define FIRST_DOUBT 350.0
#define DRIFT 25.0
#define LEAST_RATING 400

/* Elo's scale: 400 points are odds of ten to one. */
#define SLOPE (G_LN10 / 400)

#define LEAST_THEME_TRIES 3

/* Having a theme of the last puzzle counts as being so many points further off, and half as many
 * for each puzzle before that. */
#define SAME_THEME 160
#define RECENT 4

/* Any new puzzle comes before one that was tried, and any at all before one that was shown. */
#define TRIED 1e4
#define SHOWN 1e5

/* A theme is weak if its puzzles were solved less often than the ratings foretold. */
typedef struct {
  double surplus;
  int n_tries;
} Theme;

static KzTheme
find_weakest (const Theme themes[KZ_N_THEMES])
{
  KzTheme weakest = KZ_N_THEMES;
  double least = G_MAXDOUBLE;

  for (KzTheme theme = 0; theme < KZ_N_THEMES; theme++) {
    double surplus = themes[theme].surplus / (themes[theme].n_tries + LEAST_THEME_TRIES);

    if (themes[theme].n_tries >= LEAST_THEME_TRIES && surplus < least) {
      least = surplus;
      weakest = theme;
    }
  }
  return weakest;
}

/* Glicko's update, one try at a time. `ratings`, unless NULL, gets a double after each. */
KzSkill
kz_skill_of (const GArray *attempts, GArray *ratings)
{
  KzSkill skill = { FIRST_RATING };
  double variance = FIRST_DOUBT * FIRST_DOUBT;
  Theme themes[KZ_N_THEMES] = { 0 };
  gboolean has_missed = FALSE;

  for (guint i = 0; i < attempts->len; i++) {
    const KzAttempt *attempt = &g_array_index (attempts, KzAttempt, i);

    if (attempt->rating == 0)
      continue;

    const KzPuzzle *puzzle = kz_puzzles_find (attempt->id);
    double chance = 1 / (1 + exp (SLOPE * (attempt->rating - skill.rating)));
    double surplus = (attempt->result == KZ_ATTEMPT_SOLVED) - chance;

    variance = 1 / (1 / (variance + DRIFT * DRIFT) + SLOPE * SLOPE * chance * (1 - chance));
    skill.rating = MAX (skill.rating + SLOPE * variance * surplus, LEAST_RATING);
    has_missed |= attempt->result == KZ_ATTEMPT_MISSED;
    if (!has_missed)
      variance = FIRST_DOUBT * FIRST_DOUBT;
    skill.n_rated++;
    if (ratings)
      g_array_append_val (ratings, skill.rating);
    KZ_FOR_EACH_BIT (theme, puzzle ? puzzle->themes : 0) {
      themes[theme].surplus += surplus;
      themes[theme].n_tries++;
    }
  }
  skill.weakest = find_weakest (themes);
  return skill;
}

static double
weigh_repetition (const KzPuzzle *puzzle, const GArray *shown)
{
  double weight = 0;

  for (guint i = 0; i < shown->len; i++) {
    const KzPuzzle *earlier = &g_array_index (shown, KzPuzzle, i);
    guint age = shown->len - 1 - i;

    if (g_str_equal (earlier->id, puzzle->id))
      weight += SHOWN;
    if (age < RECENT && earlier->themes & puzzle->themes)
      weight += SAME_THEME >> age;
  }
  return weight;
}

/* A puzzle with one of `themes`, near `rating`. `tried` is a set of ids, and `shown` has the
 * KzPuzzle of this sitting, the latest last. */
const KzPuzzle *
kz_choose_puzzle (double rating, guint64 themes, GHashTable *tried, const GArray *shown)
{
  int n_puzzles;
  const KzPuzzle *puzzles = kz_puzzles_list (&n_puzzles), *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (const KzPuzzle *puzzle = puzzles; puzzle < puzzles + n_puzzles; puzzle++) {
    double distance = fabs (puzzle->rating - rating) + weigh_repetition (puzzle, shown) +
                      TRIED * g_hash_table_contains (tried, puzzle->id);

    if (puzzle->themes & themes && distance < least) {
      least = distance;
      nearest = puzzle;
    }
  }
  return nearest;
}
