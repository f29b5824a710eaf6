/* The engine's move code and pattern codes, against the plain rules. */

#include <string.h>

#include "kz-test.h"
#include "reversi/kz-reversi-engine.h"
#include "reversi/kz-reversi-kernel.h"

static const KzRules *const rules = &kz_rules_reversi;

static void
check_kernel (const KzReversiKernel *kernel, const KzPosition *position)
{
  KzReversiBoard board = kz_reversi_board (position);
  guint64 legal = rules->legal_cells (position);

  g_assert_cmphex (kernel->find_moves (board), ==, legal);
  KZ_FOR_EACH_BIT (cell, kz_reversi_empty (board)) {
    KzPosition next = *position;
    KzChain chain = { 0 };

    if (legal & KZ_BIT (cell))
      rules->apply (&next, (KzMove){ 0, cell }, &chain);
    g_assert_cmphex (kernel->find_flips (board, cell), ==, kz_chain_turned (&chain));
  }
}

static void
check_kernels (const KzPosition *position)
{
  check_kernel (kz_reversi_kernel_get_portable (), position);
  check_kernel (kz_reversi_kernel_get_fastest (), position);
}

/* Scattered stones of every density give long runs, and runs that would wrap around an edge. */
static void
test_scattered_stones (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 4000; i++) {
    KzPosition position = { .to_move = i % 2 };
    double empty = g_rand_double (rand) / 2;
    double white = g_rand_double (rand);

    for (int cell = 0; cell < KZ_CELLS; cell++) {
      if (g_rand_double (rand) > empty)
        position.stones[g_rand_double (rand) < white ? KZ_WHITE : KZ_BLACK] |= KZ_BIT (cell);
    }
    check_kernels (&position);
  }
}

static void
test_codes_follow_moves (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int n_passes = 0;

  for (int game = 0; game < 100; game++) {
    KzPosition position;
    KzReversiNode node, next, fresh;

    rules->start (&position);
    kz_reversi_node_init (&node, kz_reversi_board (&position));
    while (!kz_rules_is_over (rules, &position)) {
      KzMove move = kz_rules_random_move (rules, &position, rand);
      KzColor mover = position.to_move;
      KzChain chain;

      rules->apply (&position, move, &chain);
      kz_reversi_node_play (&node, move.cell, kz_chain_turned (&chain), &next);
      node = next;
      if (position.to_move == mover) {
        kz_reversi_node_pass (&next, &node);
        n_passes += !kz_rules_is_over (rules, &position);
      }
      kz_reversi_node_init (&fresh, kz_reversi_board (&position));
      g_assert_cmphex (node.board.own, ==, fresh.board.own);
      g_assert_cmphex (node.board.other, ==, fresh.board.other);
      g_assert_cmpint (node.empties, ==, fresh.empties);
      g_assert_cmpmem (&node.codes, sizeof node.codes, &fresh.codes, sizeof fresh.codes);
    }
  }
  g_assert_cmpint (n_passes, >, 0);
}

/* The first passes and finished games come at depths 9 and 10. */
static void
test_perft (void)
{
  static const guint64 leaves[] = { 1,    4,     12,     56,      244,      1396,
                                    8200, 55092, 390216, 3005288, 24571284, 212258800 };
  KzPosition start;

  rules->start (&start);
  for (gsize depth = 0; depth < G_N_ELEMENTS (leaves); depth++)
    g_assert_cmpuint (kz_reversi_perft (&start, depth), ==, leaves[depth]);
}

/* The columns are: moves, two recorded scores, black's and white's stones, passes, kind, board. */
static void
check_tournament_game (char **columns)
{
  KzPosition position;
  char cells[KZ_CELLS + 1] = { 0 };
  int n_passes = 0;

  g_assert_cmpuint (g_strv_length (columns), >=, 8);
  rules->start (&position);
  for (const char *text = columns[0]; *text; text += 2) {
    KzColor mover = position.to_move;

    check_kernels (&position);
    g_assert_cmpint (kz_rules_check (rules, &position, kz_test_move (text)), ==, KZ_FAULT_NONE);
    rules->apply (&position, kz_test_move (text), NULL);
    n_passes += position.to_move == mover && !kz_rules_is_over (rules, &position);
  }
  memset (cells, '-', KZ_CELLS);
  KZ_FOR_EACH_BIT (cell, kz_position_occupied (&position))
    cells[cell] = position.stones[KZ_BLACK] & KZ_BIT (cell) ? 'X' : 'O';
  g_assert_cmpstr (cells, ==, columns[7]);
  g_assert_cmpint (kz_position_count (&position, KZ_BLACK), ==,
                   g_ascii_strtoll (columns[3], NULL, 10));
  g_assert_cmpint (kz_position_count (&position, KZ_WHITE), ==,
                   g_ascii_strtoll (columns[4], NULL, 10));
  g_assert_cmpint (n_passes, ==, g_ascii_strtoll (columns[5], NULL, 10));
  g_assert_true (kz_rules_is_over (rules, &position));
  position.to_move = KZ_BLACK;
  g_assert_cmpint (kz_reversi_final_score (kz_reversi_board (&position)), ==,
                   g_ascii_strtoll (columns[1], NULL, 10) - g_ascii_strtoll (columns[2], NULL, 10));
}

static void
test_tournament_games (void)
{
  g_autofree char *path = kz_test_reversi_file ("tournament-games.tsv");
  g_auto (GStrv) lines = path ? kz_test_read_lines (path) : NULL;

  if (!lines)
    return;
  g_assert_cmpuint (g_strv_length (lines), ==, 1 + 250);
  for (int i = 1; lines[i]; i++) {
    g_auto (GStrv) columns = g_strsplit (lines[i], "\t", -1);

    check_tournament_game (columns);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reversi/moves/scattered-stones", test_scattered_stones);
  g_test_add_func ("/reversi/moves/codes-follow-moves", test_codes_follow_moves);
  g_test_add_func ("/reversi/moves/perft", test_perft);
  g_test_add_func ("/reversi/moves/tournament-games", test_tournament_games);
  return g_test_run ();
}
