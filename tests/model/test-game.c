#include "kz-error.h"
#include "kz-game.h"
#include "kz-saved-game.h"
#include "kz-test.h"

static void
log_placed (GString *log, int cell, int stone, int color)
{
  g_string_append_printf (log, "placed(%d,%d,%d) ", cell, stone, color);
}

static void
log_step (GString *log, int step, guint64 cells, int color)
{
  g_string_append_printf (log, "step(%d,%d,%d) ", step, kz_count_bits (cells), color);
}

static void
log_passed (GString *log, int color)
{
  g_string_append_printf (log, "passed(%d) ", color);
}

static void
log_name (GString *log, KzGame *game)
{
  g_string_append_printf (log, "%s ",
                          g_signal_name (g_signal_get_invocation_hint (game)->signal_id));
}

static GString *
watch (KzGame *game)
{
  GString *log = g_string_new (NULL);

  g_signal_connect_swapped (game, "stone-placed", G_CALLBACK (log_placed), log);
  g_signal_connect_swapped (game, "chain-step", G_CALLBACK (log_step), log);
  g_signal_connect_swapped (game, "passed", G_CALLBACK (log_passed), log);
  g_signal_connect_swapped (game, "jumped", G_CALLBACK (log_name), log);
  g_signal_connect_swapped (game, "moved", G_CALLBACK (log_name), log);
  g_signal_connect_swapped (game, "edited", G_CALLBACK (log_name), log);
  return log;
}

static KzGame *
game_after (const KzRules *rules, const char *moves)
{
  KzGame *game = kz_game_new (rules);
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (int i = 0; words[i]; i++)
    g_assert_true (kz_game_play (game, kz_test_move (words[i]), NULL, NULL));
  return game;
}

static void
assert_signals (const KzRules *rules, const char *before, const char *move, const char *expected)
{
  g_autoptr (KzGame) game = game_after (rules, before);
  g_autoptr (GString) log = watch (game);

  g_assert_true (kz_game_play (game, kz_test_move (move), NULL, NULL));
  g_assert_cmpstr (log->str, ==, expected);
  g_string_truncate (log, 0);
  kz_game_seek (game, 0);
  g_assert_cmpstr (log->str, ==, "jumped moved edited ");
}

static void
test_signal_order (void)
{
  assert_signals (&kz_rules_line, "11@3,3 20@3,4 1@2,2 30@4,4 41@5,4 64@1,1", "31@3,5",
                  "placed(29,31,0) step(1,1,0) step(2,1,0) moved edited ");
  assert_signals (&kz_rules_reversi, "d3 c3 b3 b2 f5 a3 a1", "c1",
                  "placed(2,0,0) step(1,1,0) passed(1) moved edited ");
  assert_signals (&kz_rules_reversi, "d3 c3 b3 d2 e1 d6 d7 e3", "f4",
                  "placed(29,0,1) step(1,3,1) moved edited ");
}

static void
try_to_move (KzGame *game, int cell, int stone, int color, GError **error)
{
  g_assert_false (kz_game_play (game, kz_test_move ("2@3,4"), NULL, error));
}

static void
test_refusals (void)
{
  g_autoptr (KzGame) game = kz_game_new (&kz_rules_line);
  g_autoptr (GString) log = watch (game);
  g_autoptr (GError) illegal = NULL;
  g_autoptr (GError) busy = NULL;

  g_assert_false (kz_game_play (game, kz_test_move ("1@0,0"), NULL, &illegal));
  g_assert_error (illegal, KZ_ERROR, KZ_ERROR_ILLEGAL_MOVE);
  g_assert_cmpstr (log->str, ==, "");

  g_signal_connect (game, "stone-placed", G_CALLBACK (try_to_move), &busy);
  g_assert_true (kz_game_play (game, kz_test_move ("1@3,3"), NULL, NULL));
  g_assert_error (busy, KZ_ERROR, KZ_ERROR_BUSY);
  g_assert_cmpint (kz_game_get_record (game)->n_moves, ==, 1);
}

static void
test_undo_and_redo (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (KzGame) game = kz_game_new (rules);
  const KzRecord *record = kz_game_get_record (game);
  KzPosition seen[KZ_CELLS + 1] = { *kz_game_get_position (game) };

  for (int i = 0; i < 5000; i++) {
    if (kz_game_is_over (game) || g_rand_int_range (rand, 0, 30) == 0) {
      for (int jumps = 0; jumps < 4; jumps++) {
        kz_game_seek (game, g_rand_int_range (rand, 0, record->n_moves + 1));
        g_assert_true (kz_position_equal (kz_game_get_position (game), &seen[record->n_played]));
      }
      continue;
    }
    g_assert_true (kz_game_play (
        game, kz_rules_random_move (rules, kz_game_get_position (game), rand), NULL, NULL));
    for (int n = record->n_played; n <= record->n_moves; n++)
      seen[n] = kz_record_position (record, n);
    g_assert_true (kz_position_equal (kz_game_get_position (game), &seen[record->n_played]));
  }
}

static KzGame *
save_and_load (KzGame *game)
{
  g_autoptr (KzSavedGame) saved =
      kz_saved_game_new (kz_game_tree_copy (kz_game_get_tree (game)),
                         (KzGameDetails){ "0d5c1e0e-5a51-4c0b-8a0c-6f1f3b7d2a44" });
  g_autofree char *text = kz_saved_game_to_text (saved);
  g_autoptr (KzSavedGame) read = kz_saved_game_from_text (text, NULL);
  g_autofree char *again = kz_saved_game_to_text (read);
  KzGame *loaded = kz_game_new (kz_game_get_rules (game));

  g_assert_cmpstr (again, ==, text);
  kz_game_load (loaded, kz_game_tree_copy (read->tree));
  g_assert_true (kz_position_equal (kz_game_get_position (loaded), kz_game_get_position (game)));
  g_object_unref (game);
  return loaded;
}

static void
jump_to_another_line (KzGame *game, GRand *rand)
{
  g_autoptr (GArray) ways =
      kz_game_tree_list_from (kz_game_get_tree (game), kz_game_get_own_record (game),
                              g_rand_int_range (rand, 0, kz_game_get_record (game)->n_moves + 1));

  if (ways->len > 0)
    kz_game_choose_line (game,
                         &g_array_index (ways, KzRecord, g_rand_int_range (rand, 0, ways->len)));
}

/* The tree must hold just the lists of moves that were ever on the board. */
static void
assert_holds (KzGame *game, GHashTable *played)
{
  g_autoptr (GArray) lines = kz_game_tree_list (kz_game_get_tree (game));
  g_autoptr (GHashTable) held = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_cmpint (lines->len, ==, kz_game_get_tree (game)->n_lines);
  for (guint i = 0; i < lines->len; i++) {
    const KzRecord *line = &g_array_index (lines, KzRecord, i);

    for (int n = 1; n <= line->n_moves; n++) {
      char *moves = kz_record_format_moves (line, 0, n);

      g_assert_true (g_hash_table_contains (played, moves));
      g_hash_table_add (held, moves);
    }
  }
  g_assert_cmpint (g_hash_table_size (held), ==, g_hash_table_size (played));
}

static void
test_no_line_is_lost (gconstpointer rules)
{
  for (guint32 seed = 0; seed < 12; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (GHashTable) played = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr (KzGame) game = kz_game_new (rules);
    KzPosition start = kz_test_random_position (rules, seed % 4 * 16, rand);
    KzRecord empty = kz_record_new (rules, &start);

    kz_game_load (game, kz_game_tree_new (&empty));
    for (int i = 0; i < 600; i++) {
      const KzRecord *record = kz_game_get_record (game);
      int action = g_rand_int_range (rand, 0, 24);

      if (action == 0) {
        game = save_and_load (game);
        assert_holds (game, played);
      } else if (action == 1) {
        jump_to_another_line (game, rand);
      } else if (action == 2) {
        kz_game_seek (game, g_rand_int_range (rand, 0, record->n_moves + 1));
      } else if (action < 6 || kz_game_is_over (game)) {
        kz_game_seek (game, MAX (record->n_played - 1, 0));
      } else {
        g_assert_true (kz_game_play (
            game, kz_rules_random_move (rules, kz_game_get_position (game), rand), NULL, NULL));
        g_hash_table_add (played, kz_record_format_moves (record, 0, record->n_played));
      }
    }
    assert_holds (game, played);
    g_assert_cmpint (kz_game_get_tree (game)->n_lines, >, 10);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/signal-order", test_signal_order);
  g_test_add_func ("/game/refusals", test_refusals);
  g_test_add_data_func ("/game/undo-and-redo/kazuhasami", &kz_rules_line, test_undo_and_redo);
  g_test_add_data_func ("/game/undo-and-redo/reversi", &kz_rules_reversi, test_undo_and_redo);
  g_test_add_data_func ("/game/no-line-is-lost/kazuhasami", &kz_rules_each, test_no_line_is_lost);
  g_test_add_data_func ("/game/no-line-is-lost/reversi", &kz_rules_reversi, test_no_line_is_lost);
  return g_test_run ();
}
