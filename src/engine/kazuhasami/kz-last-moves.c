#include "kz-last-moves.h"

/* Decides which pairs of a move and a reply go into each batch of sliced endings. One good reply
 * disposes of a move, so a move gets one at first, and more the longer it survives. */

#define STONES_EACH (KZ_SOURCE_EMPTIES / 2)
#define MAX_MOVES (STONES_EACH * KZ_SOURCE_EMPTIES)
#define SHARE_GROWTH 6

/* The moves of a position, in an order that starts near a suggested one and varies the cell. */
typedef struct {
  guint64 cells;
  guint64 hand;
  KzMove next;
  int first_cell;
  int left;
} Moves;

typedef struct {
  KzMove move;
  KzState after;
  Moves replies;
  int share; /* how many replies it gets in its next batch; 0 once it is refuted */
} Try;

/* The first set bit from `from` up, going round. */
static int
next_around (guint64 mask, int from)
{
  guint64 later = from < 64 ? mask >> from << from : 0;

  return kz_lowest_bit (later ? later : mask);
}

static Moves
start_moves (const KzState *state, KzMove suggestion)
{
  guint64 cells = kz_state_legal_cells (state);
  KzMove first = { next_around (state->hand, MAX (suggestion.stone - 1, 0)) + 1,
                   next_around (cells, suggestion.cell) };

  return (Moves){ cells, state->hand, first, first.cell, STONES_EACH * kz_count_bits (cells) };
}

static KzMove
take_move (Moves *moves)
{
  KzMove move = moves->next;

  moves->left--;
  moves->next.cell = next_around (moves->cells, move.cell + 1);
  if (moves->next.cell == moves->first_cell)
    moves->next.stone = next_around (moves->hand, move.stone) + 1;
  return move;
}

static KzMove *
refutation (KzLastMoves *last, KzMove move)
{
  return &last->refutations[move.cell][move.stone - 1];
}

typedef struct {
  Moves moves;
  Try tries[MAX_MOVES];
  int n_tries;
  KzState endings[KZ_SLICED_BATCH];
  KzMove replies[KZ_SLICED_BATCH];
  Try *owners[KZ_SLICED_BATCH];
  int n_endings;
} Round;

static void
add_replies (Round *round, Try *try)
{
  for (int i = 0; i < try->share && try->replies.left && round->n_endings < KZ_SLICED_BATCH; i++) {
    int index = round->n_endings++;

    round->owners[index] = try;
    round->replies[index] = take_move (&try->replies);
    kz_state_play (&try->after, round->replies[index], &round->endings[index]);
  }
}

static void
fill_batch (KzLastMoves *last, const KzState *state, Round *round)
{
  round->n_endings = 0;
  for (int i = 0; i < round->n_tries; i++)
    add_replies (round, &round->tries[i]);
  while (round->moves.left && round->n_endings < KZ_SLICED_BATCH) {
    Try *try = &round->tries[round->n_tries++];
    gboolean favourite = last->reached && round->n_tries == 1;

    try->move = take_move (&round->moves);
    kz_state_play (state, try->move, &try->after);
    try->replies = start_moves (&try->after, *refutation (last, try->move));
    try->share = favourite ? MAX_MOVES : 1;
    add_replies (round, try);
    if (favourite)
      break;
  }
}

static KzMove
suggest_move (const KzLastMoves *last, const KzState *state, int last_cell)
{
  KzMove answer = last->answers[last_cell];
  gboolean possible =
      answer.stone && state->hand & KZ_STONE_BIT (answer.stone) && !state->numbers[answer.cell];

  return possible ? answer : last->killer;
}

/* A move with which the side to move ends `goal` or more ahead; its stone is 0 if there is none.
 * `goal` is even. */
KzMove
kz_last_moves_reach (KzLastMoves *last, const KzState *state, int last_cell, int goal)
{
  Round round;

  round.moves = start_moves (state, suggest_move (last, state, last_cell));
  round.n_tries = 0;
  for (fill_batch (last, state, &round); round.n_endings; fill_batch (last, state, &round)) {
    guint32 reached = kz_sliced_judge (last->sliced, state, round.endings, round.n_endings, goal);

    last->nodes += round.n_endings;
    for (int i = 0; i < round.n_endings; i++) {
      if (!(reached >> i & 1)) {
        round.owners[i]->share = 0;
        *refutation (last, round.owners[i]->move) = round.replies[i];
      }
    }
    for (Try *try = round.tries; try < round.tries + round.n_tries; try++) {
      if (try->share && !try->replies.left) {
        last->killer = last->answers[last_cell] = try->move;
        last->reached = TRUE;
        return try->move;
      }
      try->share = MIN (try->share * SHARE_GROWTH, MAX_MOVES);
    }
  }
  last->reached = FALSE;
  return (KzMove){ 0 };
}
