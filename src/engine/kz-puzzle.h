/* One puzzle, and the judging of moves in it. Each function takes milliseconds at most. */

#pragma once

#include "kz-record.h"
#include "kz-search.h"

#define KZ_DIFFICULTIES 5
#define KZ_MAX_SOLUTIONS KZ_MAX_GIVEN
#define KZ_PUZZLE_ID_SIZE 9

typedef enum {
  KZ_GOAL_TURN,   /* turn `target` stones in one move; no move turns more */
  KZ_GOAL_WIN,    /* against the best defence */
  KZ_GOAL_DEFEND, /* leave no reply that turns `target` stones or more */
  KZ_GOAL_BEST,   /* play a move that a review found good; no shipped puzzle has it */
  KZ_N_GOALS,
} KzGoal;

/* docs/puzzles.md defines them. The more telling come first. */
typedef enum {
  KZ_THEME_SACRIFICE,
  KZ_THEME_QUIET,
  KZ_THEME_SAFETY,
  KZ_THEME_CHAIN,
  KZ_THEME_RANGE,
  KZ_THEME_DEFENCE,
  KZ_THEME_ENDING,
  KZ_THEME_CAPTURE,
  KZ_N_THEMES,
} KzTheme;

typedef struct {
  char id[KZ_PUZZLE_ID_SIZE]; /* from the rule, goal and moves, so it never comes to mean another
                                 puzzle */
  KzRecord record;            /* up to the puzzle's position */
  KzGoal goal;
  int target;
  int difficulty; /* from 1 */
  int rating;     /* 0 if it has none */
  guint64 themes; /* a bit for each KzTheme */
  int n_solutions;
  KzMove solutions[KZ_MAX_SOLUTIONS]; /* every first move that reaches the goal */
} KzPuzzle;

typedef enum {
  KZ_TRY_WRONG,
  KZ_TRY_RIGHT,  /* so far: the defence answers, and the player moves again */
  KZ_TRY_SOLVED, /* play the defence, if there is one, to end the game */
} KzTryResult;

/* What comes of a move in a puzzle. */
typedef struct {
  KzTryResult result;
  int n_turned;
  int score;            /* to win: the player's final lead, with best play from here */
  int n_lost;           /* to defend: the most stones that a reply turns */
  gboolean has_defence; /* a winning line goes on, or a reply breaks through */
  KzMove defence;
} KzTry;

const char *kz_goal_id (KzGoal goal);
const char *kz_theme_id (KzTheme theme);
int kz_find_biggest_capture (const KzRules *rules, const KzPosition *position, KzMove *move);

KzPosition kz_puzzle_get_position (const KzPuzzle *puzzle);
gboolean kz_puzzle_lists (const KzPuzzle *puzzle, KzMove move);
void kz_puzzle_make_id (KzPuzzle *puzzle);
KzTry kz_puzzle_try (const KzPuzzle *puzzle, const KzPosition *position, KzMove move);
KzLine kz_puzzle_solve (const KzPuzzle *puzzle, const KzPosition *position);
