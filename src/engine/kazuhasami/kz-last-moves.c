#include "kz-last-moves.h"

/* Decides which endings go into each batch of probes. One good reply disposes of a move, so a move
 * gets one at first, and more the longer it survives. */

#define STONES_EACH (KZ_SOURCE_EMPTIES / 2)
#define MAX_MOVES (STONES_EACH * KZ_SOURCE_EMPTIES)
#define SHARE_GROWTH 3

/* With a larger share than this, a move is expected to reach the goal. */
#define DOUBTED_SHARE 3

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
  int share;       /* how many replies it gets in its next batch; 0 once it is refuted */
  int n_undecided; /* endings */
} Try;

typedef struct {
  KzLastMoves *last;
  const KzState *state;
  gboolean hopeful;
  Moves moves;
  Try tries[MAX_MOVES];
  int n_tries;
  KzEndingProof endings[MAX_MOVES * MAX_MOVES];
  Try *owners[MAX_MOVES * MAX_MOVES];
  int n_endings;
  int asked[KZ_MAX_PROBES]; /* the endings in the batch */
  int n_asked;
  int undecided[MAX_MOVES * MAX_MOVES];
  int n_undecided;
  KzBatch batch;
} Round;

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

static gboolean
has_room (const Round *round, int n_probes)
{
  return round->batch.n_probes + n_probes <= KZ_MAX_PROBES;
}

static void
add_replies (Round *round, Try *try)
{
  for (int i = 0; i < try->share && try->replies.left && has_room (round, 1); i++) {
    KzMove reply = take_move (&try->replies);
    guint64 gained = kz_state_turned (&try->after, reply) | KZ_BIT (reply.cell);
    KzProbe probe = { try->after.other & ~gained, try->after.own | gained, try->move, reply };
    int index = round->n_endings++;

    try->n_undecided++;
    round->owners[index] = try;
    round->asked[round->n_asked++] = index;
    kz_ending_proof_start (&round->endings[index], &probe, try->share > DOUBTED_SHARE,
                           &round->last->hints, &round->batch);
  }
}

static void
add_undecided (Round *round)
{
  while (round->n_undecided > 0 && has_room (round, KZ_PROBES_IN_FULL)) {
    int index = round->undecided[--round->n_undecided];

    if (round->owners[index]->share) {
      round->asked[round->n_asked++] = index;
      kz_ending_proof_finish (&round->endings[index], &round->last->hints, &round->batch);
    }
  }
}

static void
fill_batch (Round *round)
{
  round->batch.n_probes = round->n_asked = 0;
  add_undecided (round);
  for (int i = 0; i < round->n_tries; i++)
    add_replies (round, &round->tries[i]);
  while (round->moves.left && has_room (round, 1)) {
    /* The first move has the batches to itself while it is expected to reach the goal. */
    if (round->n_tries == 1 && round->tries[0].share == MAX_MOVES)
      return;

    Try *try = &round->tries[round->n_tries++];

    try->move = take_move (&round->moves);
    kz_state_play (round->state, try->move, &try->after);
    try->replies = start_moves (&try->after, *refutation (round->last, try->move));
    try->share = round->hopeful && round->n_tries == 1 ? MAX_MOVES : 1;
    try->n_undecided = 0;
    add_replies (round, try);
  }
}

static void
read_batch (Round *round)
{
  for (int i = 0; i < round->n_asked; i++) {
    int index = round->asked[i];
    KzEndingProof *ending = &round->endings[index];
    Try *try = round->owners[index];

    switch (kz_ending_proof_read (ending, &round->last->hints, &round->batch)) {
    case KZ_ENDING_REACHED:
      try->n_undecided--;
      try->share = MIN (try->share * SHARE_GROWTH, MAX_MOVES);
      break;
    case KZ_ENDING_MISSED:
      try->share = 0;
      *refutation (round->last, try->move) = ending->probe.reply;
      break;
    case KZ_ENDING_UNDECIDED:
      round->undecided[round->n_undecided++] = index;
      break;
    }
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

/* Only the earliest move that stands counts, so that the hints do not sway the choice. */
static const Try *
find_proved_try (const Round *round)
{
  for (const Try *try = round->tries; try < round->tries + round->n_tries; try++) {
    if (try->share)
      return try->replies.left || try->n_undecided ? NULL : try;
  }
  return NULL;
}

/* A move with which the side to move ends `goal` or more ahead; its stone is 0 if there is none.
 * `goal` is even. It is faster if `hopeful` tells rightly whether there is one. */
KzMove
kz_last_moves_reach (KzLastMoves *last, const KzState *state, int last_cell, int goal,
                     gboolean hopeful)
{
  Round round;

  round.last = last;
  round.state = state;
  round.hopeful = hopeful;
  round.moves = start_moves (state, suggest_move (last, state, last_cell));
  round.n_tries = round.n_endings = round.n_undecided = 0;
  for (fill_batch (&round); round.n_asked; fill_batch (&round)) {
    kz_sliced_judge (last->sliced, state, &round.batch, goal);
    last->nodes += round.batch.n_probes;
    read_batch (&round);

    const Try *proved = find_proved_try (&round);

    if (proved)
      return last->killer = last->answers[last_cell] = proved->move;
  }
  return (KzMove){ 0 };
}
