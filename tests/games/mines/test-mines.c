#include "referee.h"

static KzMines
lay (int width, int height, int n_mines, gboolean no_guess, guint32 seed)
{
  int first = seed * 7 % (width * height);
  int n_laid = 0;
  KzMines game;

  g_assert_true (kz_mines_init (&game, width, height, n_mines, no_guess, seed));
  g_assert_true (kz_mines_lay (&game, first, NULL));
  g_assert_true (game.cells[first].open);
  g_assert_cmpint (game.cells[first].number, ==, 0);
  for (int cell = 0; cell < width * height; cell++)
    n_laid += game.cells[cell].mine;
  g_assert_cmpint (n_laid, ==, n_mines);
  return game;
}

static GKeyFile *
file_new (const char *mines, const char *no_guess, const char *rows)
{
  GKeyFile *file = g_key_file_new ();

  g_key_file_set_value (file, "Mines", "mines", mines);
  g_key_file_set_value (file, "Mines", "no-guess", no_guess);
  g_key_file_set_value (file, "Mines", "seed", "1");
  g_key_file_set_value (file, "Mines", "rows", rows);
  return file;
}

static KzMines
board (const char *mines, const char *rows)
{
  g_autoptr (GKeyFile) file = file_new (mines, "false", rows);
  KzMines game;

  g_assert_true (kz_mines_load (&game, file));
  return game;
}

/* Also checks that the game survives saving. */
static void
assert_rows (const KzMines *game, const char *expected)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *rows = NULL;
  KzMines loaded;

  kz_mines_save (game, file);
  rows = g_key_file_get_value (file, "Mines", "rows", NULL);
  if (expected)
    g_assert_cmpstr (rows, ==, expected);
  g_assert_true (kz_mines_load (&loaded, file));
  g_assert_cmpmem (&loaded, sizeof loaded, game, sizeof *game);
}

static void
test_open_and_flag (void)
{
  KzMines game = board ("2", "oo*...;oo....;oo*...;");

  g_assert_true (kz_mines_toggle_flag (&game, 5));
  g_assert_true (kz_mines_toggle_flag (&game, 2));
  g_assert_true (kz_mines_toggle_flag (&game, 8));
  g_assert_cmpint (kz_mines_counter (&game), ==, -1);
  g_assert_false (kz_mines_toggle_flag (&game, 0));
  g_assert_false (kz_mines_open (&game, 2));
  g_assert_false (kz_mines_open (&game, 18));
  g_assert_true (kz_mines_open (&game, 17));
  assert_rows (&game, "ooFoof;oofooo;oo*ooo;");

  kz_mines_toggle_flag (&game, 5);
  kz_mines_toggle_flag (&game, 8);
  kz_mines_open (&game, 5);
  g_assert_cmpint (game.state, ==, KZ_MINES_PLAYING);
  kz_mines_open (&game, 8);
  g_assert_cmpint (game.state, ==, KZ_MINES_WON);
  g_assert_false (kz_mines_toggle_flag (&game, 2));
  assert_rows (&game, "ooFooo;oooooo;ooFooo;");
}

static void
test_chord (void)
{
  KzMines game = board ("2", "oo*...;oo....;oo*...;");
  KzMines wrong = game;

  g_assert_false (kz_mines_chord (&game, 1));
  kz_mines_toggle_flag (&game, 2);
  g_assert_false (kz_mines_chord (&game, 7));
  g_assert_true (kz_mines_chord (&game, 1));
  g_assert_false (kz_mines_chord (&game, 1));
  assert_rows (&game, "ooF...;ooo...;oo*...;");

  kz_mines_toggle_flag (&wrong, 8);
  g_assert_true (kz_mines_chord (&wrong, 1));
  g_assert_cmpint (wrong.state, ==, KZ_MINES_LOST);
  g_assert_false (kz_mines_open (&wrong, 5));
  assert_rows (&wrong, "ooX...;oof...;oo*...;");

  /* The safe cell that comes first stays closed, so that one step takes all of it back. */
  wrong = board ("1", "oo....;oo*...;oof...;");
  g_assert_true (kz_mines_chord (&wrong, 7));
  g_assert_cmpint (wrong.state, ==, KZ_MINES_LOST);
  kz_mines_take_back (&wrong);
  assert_rows (&wrong, "oo....;oo*...;oof...;");
}

static void
test_laying (void)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  KzMines game;
  KzMines before;

  g_assert_false (kz_mines_init (&game, KZ_MINES_MAX_WIDTH + 1, 16, 99, TRUE, 1));
  g_assert_false (kz_mines_init (&game, 9, 9, 0, TRUE, 1));
  g_assert_false (kz_mines_init (&game, 9, 9, 73, TRUE, 1));
  g_assert_true (kz_mines_init (&game, 9, 9, 10, TRUE, 1));
  g_assert_true (kz_mines_toggle_flag (&game, 1));
  before = game;
  assert_rows (&game, NULL);
  g_assert_false (kz_mines_open (&game, 0));
  g_assert_false (kz_mines_lay (&game, 1, NULL));
  g_cancellable_cancel (stop);
  g_assert_false (kz_mines_lay (&game, 0, stop));
  g_assert_cmpmem (&game, sizeof game, &before, sizeof before);

  g_assert_true (kz_mines_lay (&game, 0, NULL));
  g_assert_true (kz_mines_lay (&before, 0, NULL));
  g_assert_cmpmem (&game, sizeof game, &before, sizeof before);
  g_assert_true (game.cells[1].flag && !game.cells[1].open);
  g_assert_false (kz_mines_lay (&game, 80, NULL));

  /* Too crowded for logic: an honest failure, not a board that needs a guess. */
  g_assert_true (kz_mines_init (&game, 9, 9, 60, TRUE, 1));
  g_assert_false (kz_mines_lay (&game, 40, NULL));
  g_assert_cmpint (game.state, ==, KZ_MINES_READY);
}

static void
test_no_guess (void)
{
  int n_stuck = 0;

  for (int seed = 0; seed < 2500; seed++) {
    KzMines game = seed < 50    ? lay (30, 16, 99, TRUE, seed)
                   : seed < 250 ? lay (16, 16, 40, TRUE, seed)
                                : lay (9, 9, 8 + seed % 5, TRUE, seed);

    g_assert_true (referee_can_finish (&game));
  }
  /* The referee does not pass everything. */
  for (int seed = 0; seed < 50; seed++) {
    KzMines game = lay (16, 16, 50, FALSE, seed);

    n_stuck += !referee_can_finish (&game);
  }
  g_assert_cmpint (n_stuck, >, 20);
}

/* Follows the hints, but now and then plants a flag anywhere or makes a lucky guess. */
static int
play_by_hints (KzMines *game, GRand *rand)
{
  int n_by_total = 0;

  while (game->state == KZ_MINES_PLAYING) {
    int cell = g_rand_int_range (rand, 0, kz_mines_n_cells (game));
    KzMinesHint hint;

    g_assert_true (kz_mines_hint (game, &hint));
    g_assert_false (game->cells[hint.cell].open);
    g_assert_false (hint.is_mine && game->cells[hint.cell].flag);
    g_assert_cmpint (hint.is_mine, ==, game->cells[hint.cell].mine);
    g_assert_true (referee_accepts (game, &hint));
    n_by_total += hint.uses_total;
    if (game->cells[hint.cell].flag != hint.is_mine)
      kz_mines_toggle_flag (game, hint.cell);
    kz_mines_open (game, hint.cell);

    if (g_rand_int_range (rand, 0, 8) == 0)
      kz_mines_toggle_flag (game, cell);
    else if (g_rand_int_range (rand, 0, 30) == 0 && !game->cells[cell].mine)
      kz_mines_open (game, cell);
  }
  g_assert_cmpint (game->state, ==, KZ_MINES_WON);
  return n_by_total;
}

static void
test_hints_finish (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_by_total = 0;

  for (int seed = 0; seed < 150; seed++) {
    KzMines game = seed < 1 ? lay (30, 16, 99, TRUE, seed) : lay (9, 9, 12, TRUE, seed);

    assert_rows (&game, NULL);
    n_by_total += play_by_hints (&game, rand);
  }
  g_assert_cmpint (n_by_total, >, 0);
}

static void
test_simplest_hint (void)
{
  KzMines game = board ("1", "oooo;oooo;oo*.;oo..;");
  KzMinesHint hint;

  g_assert_true (kz_mines_hint (&game, &hint));
  g_assert_true (hint.is_mine);
  g_assert_cmpint (hint.cell, ==, 10);
  g_assert_cmpint (hint.n_proof, ==, 1);
  kz_mines_toggle_flag (&game, 10);
  g_assert_true (kz_mines_hint (&game, &hint));
  g_assert_false (hint.is_mine);
  g_assert_cmpint (hint.n_proof, ==, 2);

  /* A right flag does not make a coin toss into logic. */
  game = board ("1", "oooooF;ooooo.;");
  g_assert_false (kz_mines_hint (&game, &hint));
}

static void
test_damaged_saves (void)
{
  static const char *const damaged[][3] = {
    { "2", "false", "ooooo*;ooooo.;" },
    { "1", "true", "ooooo*;ooooo.;" },
    { "1", "maybe", "ooooo*;ooooo.;" },
    { "-1", "false", "ooooo*;ooooo.;" },
    { "1", "false", "ooooo*;ooooo;" },
    { "1", "false", "ooooo*;ooooo?;" },
    { "2", "false", "oooo.X;oooooX;" },
    { "1", "false", "oooooX;oooooo;" },
    { "1", "false", ".....*;......;" },
    { "1", "false", "oooooo;ooooo.;" },
    { "1", "false", "" },
    { "1", "false", "o*;" },
    { "1", "false", "...................................................;" },
  };
  const KzMines before = lay (9, 9, 10, TRUE, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++) {
    g_autoptr (GKeyFile) file = file_new (damaged[i][0], damaged[i][1], damaged[i][2]);
    KzMines game = before;

    g_assert_false (kz_mines_load (&game, file));
    g_key_file_remove_group (file, "Mines", NULL);
    g_assert_false (kz_mines_load (&game, file));
    g_assert_cmpmem (&game, sizeof game, &before, sizeof before);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/open-and-flag", test_open_and_flag);
  g_test_add_func ("/mines/chord", test_chord);
  g_test_add_func ("/mines/laying", test_laying);
  g_test_add_func ("/mines/no-guess", test_no_guess);
  g_test_add_func ("/mines/hints-finish", test_hints_finish);
  g_test_add_func ("/mines/simplest-hint", test_simplest_hint);
  g_test_add_func ("/mines/damaged-saves", test_damaged_saves);
  return g_test_run ();
}
