/* Hints. A flag proves nothing, so a proof that leans on a mine includes that mine's own proof. */

#include "kz-bits.h"
#include "mines/kz-mines-logic.h"
#include "mines/kz-mines.h"

#define PROOF_WORDS ((KZ_MINES_MAX_CELLS + 63) / 64)

/* A set of open cells. */
typedef struct {
  guint64 words[PROOF_WORDS];
} Proof;

typedef struct {
  int cell; /* -1 for none */
  gboolean is_mine;
  int cost;
  Proof proof;
} Finding;

typedef struct {
  KzMinesLogic logic;
  Proof proofs[KZ_MINES_MAX_CELLS]; /* of the settled mines; empty for other cells */
} Search;

static void
add_number (Proof *proof, int number)
{
  if (number != KZ_NO_NUMBER)
    proof->words[number / 64] |= KZ_BIT (number % 64);
}

static void
add_proof (Proof *proof, const Proof *other)
{
  for (int i = 0; i < PROOF_WORDS; i++)
    proof->words[i] |= other->words[i];
}

static int
proof_size (const Proof *proof)
{
  int size = 0;

  for (int i = 0; i < PROOF_WORDS; i++)
    size += kz_count_bits (proof->words[i]);
  return size;
}

/* Only the mines that `fewer` has to itself need a proof: the rule shows the others again. */
static Proof
prove (const Search *search, const KzDeduction *deduction)
{
  const KzMines *board = search->logic.board;
  int neighbours[KZ_MINES_MAX_NEIGHBOURS];
  int count = deduction->fewer == KZ_NO_NUMBER
                  ? 0
                  : kz_mines_neighbours (board, deduction->fewer, neighbours);
  Proof proof = { 0 };

  add_number (&proof, deduction->more);
  add_number (&proof, deduction->fewer);
  for (int i = 0; i < count; i++) {
    if (deduction->more == KZ_NO_NUMBER || !kz_mines_touch (board, neighbours[i], deduction->more))
      add_proof (&proof, &search->proofs[neighbours[i]]);
  }
  return proof;
}

/* The cell with the shortest proof. Between equals, a safe cell helps the player more. */
static Finding
find_simplest (const Search *search)
{
  Finding best = { .cell = -1, .cost = G_MAXINT };

  for (int cell = 0; cell < kz_mines_n_cells (search->logic.board); cell++) {
    KzDeduction deductions[KZ_MAX_PARTNERS];

    for (int i = kz_mines_logic_deduce (&search->logic, cell, TRUE, deductions) - 1; i >= 0; i--) {
      const KzDeduction *deduction = &deductions[i];
      Finding finding = { deduction->cells[deduction->n_cells - 1],
                          deduction->n_mines == deduction->n_cells, 0, prove (search, deduction) };

      finding.cost = 2 * proof_size (&finding.proof) + finding.is_mine;
      if (finding.cost < best.cost)
        best = finding;
    }
  }
  return best;
}

/* Once every mine is proved, any other cell is safe. */
static Finding
find_by_total (const Search *search)
{
  Finding finding = { .cell = -1 };

  for (int cell = kz_mines_n_cells (search->logic.board) - 1; cell >= 0; cell--) {
    add_proof (&finding.proof, &search->proofs[cell]);
    if (!search->logic.settled[cell] && search->logic.mines_left == 0)
      finding.cell = cell;
  }
  return finding;
}

gboolean
kz_mines_hint (const KzMines *self, KzMinesHint *hint)
{
  g_autofree Search *search = g_new0 (Search, 1);
  gboolean uses_total;
  Finding finding;

  if (self->state != KZ_MINES_PLAYING)
    return FALSE;
  kz_mines_logic_init (&search->logic, self);
  for (;;) {
    finding = find_simplest (search);
    if (!finding.is_mine || !self->cells[finding.cell].flag)
      break;
    kz_mines_logic_settle (&search->logic, finding.cell, TRUE);
    search->proofs[finding.cell] = finding.proof;
  }
  uses_total = finding.cell < 0;
  if (uses_total)
    finding = find_by_total (search);
  if (finding.cell < 0)
    return FALSE;

  *hint = (KzMinesHint){ finding.cell, finding.is_mine, uses_total };
  for (int i = 0; i < PROOF_WORDS; i++) {
    KZ_FOR_EACH_BIT (bit, finding.proof.words[i])
      hint->proof[hint->n_proof++] = 64 * i + bit;
  }
  return TRUE;
}
