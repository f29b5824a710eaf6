/* The shipped puzzles. Each function takes milliseconds at most. */

#pragma once

#include "kz-record.h"
#include "kz-search.h"

#define KZ_DIFFICULTIES 5
#define KZ_MAX_SOLUTIONS 4

typedef enum {
  KZ_GOAL_TURN, /* turn `target` stones in one move; no move turns more */
  KZ_GOAL_WIN,  /* against the best defence */
} KzGoal;

typedef struct {
  char id[12];     /* from the rule and the moves, so it never comes to mean another puzzle */
  KzRecord record; /* from the standard start to the puzzle's position */
  KzGoal goal;
  int target;
  int difficulty; /* from 1 */
  int n_solutions;
  KzMove solutions[KZ_MAX_SOLUTIONS]; /* every first move that reaches the goal */
} KzPuzzle;

typedef enum {
  KZ_TRY_WRONG,
  KZ_TRY_RIGHT,  /* so far: the defence answers, and the player moves again */
  KZ_TRY_SOLVED, /* play the defence, if there is one, to end the game */
} KzTryResult;

/* What comes of a move in a puzzle. All but the first two fields are for KZ_GOAL_WIN. */
typedef struct {
  KzTryResult result;
  int n_turned;
  int score;            /* the player's final lead, with best play from here */
  gboolean has_defence; /* FALSE if the move ended the game */
  KzMove defence;
} KzTry;

const KzPuzzle *kz_puzzles_list (int *n_puzzles);
const KzPuzzle *kz_puzzles_find (const char *id);
const KzPuzzle *kz_puzzles_get_daily (const GDate *date);

const char *kz_goal_id (KzGoal goal);
KzTry kz_puzzle_try (const KzPuzzle *puzzle, const KzPosition *position, KzMove move);
KzLine kz_puzzle_solve (const KzPuzzle *puzzle, const KzPosition *position);
