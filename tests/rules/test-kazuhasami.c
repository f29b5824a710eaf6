#include "kz-kazuhasami.h"
#include "kz-message.h"
#include "kz-test.h"

#define EXAMPLE "11@3,3 20@3,4 1@2,2 60@3,5"

static void
assert_chain (const KzChain *chain, JsonArray *steps)
{
  g_assert_cmpint (chain->n_steps, ==, json_array_get_length (steps));
  for (int step = 0; step < chain->n_steps; step++) {
    JsonArray *cells = json_array_get_array_element (steps, step);
    guint64 expected = 0;

    for (guint i = 0; i < json_array_get_length (cells); i++) {
      const char *cell = json_array_get_string_element (cells, i);

      expected |= KZ_BIT (KZ_CELL (cell[0] - '0', cell[2] - '0'));
    }
    g_assert_cmphex (chain->steps[step], ==, expected);
  }
}

/* Returns how many messages it compared. */
static int
replay_original (JsonObject *game)
{
  g_auto (GStrv) moves = g_strsplit (json_object_get_string_member (game, "moves"), " ", -1);
  JsonArray *chains = json_object_get_array_member (game, "chains");
  KzPosition position = kz_test_position (&kz_rules_line, "");
  int n_messages = 0;

  for (int i = 0;; i++) {
    KzChain chain;

    if (json_object_has_member (game, "messages")) {
      g_autofree char *message = kz_message_new (&kz_rules_line, &position, KZ_LANGUAGE_JAPANESE);

      g_assert_cmpstr (
          message, ==,
          json_array_get_string_element (json_object_get_array_member (game, "messages"), i));
      n_messages++;
    }
    if (!moves[i])
      break;
    g_assert_cmpint (kz_rules_check (&kz_rules_line, &position, kz_test_move (moves[i])), ==,
                     KZ_FAULT_NONE);
    kz_rules_line.apply (&position, kz_test_move (moves[i]), &chain);
    assert_chain (&chain, json_array_get_array_element (chains, i));
  }
  g_assert_true (kz_rules_is_over (&kz_rules_line, &position));
  g_assert_cmpint (kz_position_count (&position, KZ_WHITE), ==,
                   json_object_get_int_member (game, "white"));
  g_assert_cmpint (kz_position_count (&position, KZ_BLACK), ==,
                   json_object_get_int_member (game, "black"));
  return n_messages;
}

static void
test_original_games (void)
{
  g_autoptr (GPtrArray) games = kz_test_read_json_lines ("original-games.jsonl");
  int n_messages = 0;

  for (guint i = 0; i < games->len; i++)
    n_messages += replay_original (games->pdata[i]);
  g_assert_cmpint (games->len, ==, 150);
  g_assert_cmpint (n_messages, ==, 195);
}

static void
test_flip_rules (void)
{
  KzPosition line = kz_test_position (&kz_rules_line, EXAMPLE " 31@3,6");
  KzPosition each = kz_test_position (&kz_rules_each, EXAMPLE " 31@3,6");

  g_assert_cmphex (line.stones[KZ_BLACK], ==, KZ_BIT (KZ_CELL (3, 4)) | KZ_BIT (KZ_CELL (3, 5)));
  g_assert_cmphex (each.stones[KZ_BLACK], ==, KZ_BIT (KZ_CELL (3, 5)));
}

static void
test_explain (void)
{
  KzPosition position = kz_test_position (&kz_rules_line, EXAMPLE);
  g_autoptr (GArray) sandwiches =
      kz_kazuhasami_explain (&kz_rules_line, &position, kz_test_move ("31@3,6"));
  const KzSandwich *sandwich = &g_array_index (sandwiches, KzSandwich, 0);

  g_assert_cmpint (sandwiches->len, ==, 1);
  g_assert_cmpint (sandwich->end, ==, KZ_CELL (3, 3));
  g_assert_cmphex (sandwich->outside, ==, KZ_BIT (KZ_CELL (3, 5)));
  g_assert_cmphex (sandwich->turned, ==, 0);
}

static void
test_faults (void)
{
  static const struct {
    const char *before;
    const char *move;
    KzFault fault;
  } cases[] = {
    { "", "1@0,0", KZ_FAULT_CELL_NOT_CENTRAL },   { EXAMPLE, "65@3,6", KZ_FAULT_NO_SUCH_STONE },
    { EXAMPLE, "0@3,6", KZ_FAULT_NO_SUCH_STONE }, { EXAMPLE, "2@3,6", KZ_FAULT_STONE_NOT_YOURS },
    { EXAMPLE, "11@3,6", KZ_FAULT_STONE_USED },   { EXAMPLE, "3@3,8", KZ_FAULT_CELL_OFF_BOARD },
    { EXAMPLE, "3@3,4", KZ_FAULT_CELL_OCCUPIED }, { EXAMPLE, "3@7,7", KZ_FAULT_CELL_NOT_ADJACENT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    KzPosition position = kz_test_position (&kz_rules_line, cases[i].before);

    g_assert_cmpint (kz_rules_check (&kz_rules_line, &position, kz_test_move (cases[i].move)), ==,
                     cases[i].fault);
  }
}

static int
mirror_cell (int cell, int symmetry)
{
  int row = symmetry & 1 ? 7 - KZ_ROW (cell) : KZ_ROW (cell);
  int column = symmetry & 2 ? 7 - KZ_COLUMN (cell) : KZ_COLUMN (cell);

  return symmetry & 4 ? KZ_CELL (column, row) : KZ_CELL (row, column);
}

static guint64
mirror_cells (guint64 cells, int symmetry)
{
  guint64 mirrored = 0;

  KZ_FOR_EACH_BIT (cell, cells)
    mirrored |= KZ_BIT (mirror_cell (cell, symmetry));
  return mirrored;
}

static void
test_properties (gconstpointer data)
{
  const KzRules *rules = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int game = 0; game < 400; game++) {
    int symmetry = game % 8;
    KzPosition position = kz_test_position (rules, "");
    KzPosition mirrored = position;

    while (!kz_rules_is_over (rules, &position)) {
      KzMove move = kz_rules_random_move (rules, &position, rand);
      KzPosition before = position;
      KzChain chain;
      guint64 turned;

      rules->apply (&position, move, &chain);
      turned = kz_chain_turned (&chain);
      g_assert_cmphex (turned & ~before.stones[position.to_move], ==, 0);
      g_assert_cmphex (position.stones[before.to_move], ==,
                       before.stones[before.to_move] | turned | KZ_BIT (move.cell));
      g_assert_cmphex (position.stones[position.to_move], ==,
                       before.stones[position.to_move] & ~turned);
      KZ_FOR_EACH_BIT (cell, turned) {
        g_assert_cmpint (position.numbers[cell], ==, before.numbers[cell]);
        g_assert_cmpint (position.numbers[cell], !=, 1);
        g_assert_cmpint (position.numbers[cell], !=, 64);
      }

      rules->apply (&mirrored, (KzMove){ move.stone, mirror_cell (move.cell, symmetry) }, NULL);
      g_assert_cmphex (mirrored.stones[KZ_WHITE], ==,
                       mirror_cells (position.stones[KZ_WHITE], symmetry));
    }
  }
}

static void
test_count_line (void)
{
  KzPosition position = kz_test_position (&kz_rules_line, "1@3,3");
  g_autofree char *once = kz_message_add_count ("text", &position, KZ_LANGUAGE_JAPANESE);
  g_autofree char *twice = kz_message_add_count (once, &position, KZ_LANGUAGE_JAPANESE);

  g_assert_cmpstr (once, ==, "白は1個、黒は0個\ntext");
  g_assert_cmpstr (twice, ==, once);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kazuhasami/original-games", test_original_games);
  g_test_add_func ("/kazuhasami/flip-rules", test_flip_rules);
  g_test_add_func ("/kazuhasami/explain", test_explain);
  g_test_add_func ("/kazuhasami/faults", test_faults);
  g_test_add_data_func ("/kazuhasami/properties/line", &kz_rules_line, test_properties);
  g_test_add_data_func ("/kazuhasami/properties/each", &kz_rules_each, test_properties);
  g_test_add_func ("/kazuhasami/count-line", test_count_line);
  return g_test_run ();
}
