#include <math.h>
#include <string.h>

#include "concentration/kz-concentration.h"
#include "kz-bits.h"

#define PERFECT KZ_CARD_PLAYER_PERFECT
#define PERSON KZ_CARD_PLAYER_PERSON
#define MAX_TURNS 5000

static KzConcentration
deal (KzDeck deck, int bonus, int first, int second, guint32 seed)
{
  KzConcentration game;

  kz_concentration_init (&game, deck, bonus, first, second, seed);
  return game;
}

static guint32
places_of (const KzConcentration *game, int face)
{
  guint32 places = 0;

  KZ_FOR_EACH_BIT (place, kz_concentration_table (game))
    places |= game->faces[place] == face ? KZ_PLACE_BIT (place) : 0;
  return places;
}

static KzCardTurn
play_faces (KzConcentration *game, int first, int second)
{
  int place = kz_next_bit (places_of (game, first), 0);

  g_assert_true (kz_concentration_show (game, place));
  place = kz_next_bit (places_of (game, second), first == second ? place + 1 : 0);
  g_assert_true (kz_concentration_show (game, place));
  return kz_concentration_end_turn (game);
}

static void
step (KzConcentration *game)
{
  if (game->n_shown == 2)
    kz_concentration_end_turn (game);
  else
    g_assert_true (kz_concentration_show (game, kz_concentration_choose (game)));
}

static void
play_out (KzConcentration *game)
{
  /* One generator for all the choices, because seeding takes most of a turn's time. */
  g_autoptr (GRand) rand = g_rand_new_with_seed (~game->seed);

  for (int n_turns = 0; !kz_concentration_is_over (game); n_turns++) {
    g_assert_cmpint (n_turns, <, MAX_TURNS);
    for (int i = 0; i < 2; i++) {
      KzCardView view = kz_concentration_view (game);

      g_assert_true (kz_concentration_show (game, kz_card_view_choose (&view, rand)));
    }
    kz_concentration_end_turn (game);
  }
}

static void
test_decks (void)
{
  static const int extras[][3] = { { 2, 0, 0 }, { 0, 2, 0 }, { 1, 1, 0 }, { 0, 0, 2 } };
  guint fifths_seen = 0;
  guint lucky_seen = 0;
  guint32 whirl_places = 0;

  for (int seed = 0; seed < 800; seed++) {
    KzConcentration game = deal (seed % 4, seed % 3, PERSON, PERSON, seed);
    int n_fifths = 0;

    for (int face = 1; face <= 7; face++) {
      int count = kz_count_bits (places_of (&game, face));

      g_assert_true (count == 4 || count == 5);
      n_fifths += count - 4;
      fifths_seen |= (count - 4U) << face;
    }
    g_assert_cmpint (kz_count_bits (places_of (&game, 0)), ==, extras[game.deck][0]);
    g_assert_cmpint (kz_count_bits (places_of (&game, KZ_FACE_WHIRL)), ==, extras[game.deck][1]);
    g_assert_cmpint (n_fifths, ==, extras[game.deck][2]);
    g_assert_cmpint (game.lucky_number == 0, ==, game.lucky_bonus == 0);
    lucky_seen |= 1U << game.lucky_number;
    whirl_places |= places_of (&game, KZ_FACE_WHIRL);
  }
  g_assert_cmphex (fifths_seen, ==, 0xfe);
  g_assert_cmphex (lucky_seen, ==, 0xff);
  g_assert_cmphex (whirl_places, ==, KZ_ALL_PLACES);
}

static void
test_turns (void)
{
  KzConcentration game = deal (KZ_DECK_A, 2, PERSON, PERSON, 1);
  KzCardTurn turn = play_faces (&game, 0, 0);

  g_assert_cmpint (turn.points, ==, 1);
  g_assert_false (turn.shuffled);
  g_assert_false (kz_concentration_show (&game, turn.places[0]));
  g_assert_cmpint (play_faces (&game, 1, 2).points, ==, 0);
  turn = play_faces (&game, game.lucky_number, game.lucky_number);
  g_assert_cmpint (turn.seat, ==, 1);
  g_assert_cmpint (turn.points, ==, 3);
  g_assert_cmpint (game.to_move, ==, 1);
  g_assert_cmpint (kz_concentration_score (&game, 0), ==, 1);
  g_assert_cmpint (kz_concentration_score (&game, 1), ==, 3);

  game = deal (KZ_DECK_A, 0, PERSON, PERSON, 1);
  g_assert_false (kz_concentration_show (&game, -1));
  g_assert_false (kz_concentration_show (&game, KZ_CARDS));
  g_assert_true (kz_concentration_show (&game, 4));
  g_assert_false (kz_concentration_show (&game, 4));
  g_assert_true (kz_concentration_show (&game, 5));
  g_assert_false (kz_concentration_show (&game, 6));
}

static void
test_whirl (void)
{
  for (int seed = 0; seed < 50; seed++) {
    KzConcentration game = deal (KZ_DECK_B, 0, PERFECT, PERFECT, seed);
    KzConcentration before;
    KzCardTurn turn;
    guint32 reached = 0;

    play_faces (&game, 3, 3);
    play_faces (&game, 1, 2);
    before = game;
    g_assert_cmpint (kz_count_bits (game.remembered[0]), ==, 2);
    turn = play_faces (&game, seed % 2 ? KZ_FACE_WHIRL : 5, KZ_FACE_WHIRL);
    g_assert_true (turn.shuffled);
    g_assert_cmpint (turn.points, ==, seed % 2);
    g_assert_cmphex (game.remembered[0] | game.remembered[1], ==, 0);
    g_assert_true (memcmp (game.faces, before.faces, KZ_CARDS) != 0);
    for (int place = 0; place < KZ_CARDS; place++) {
      g_assert_cmpint (game.faces[turn.destinations[place]], ==, before.faces[place]);
      if (!(kz_concentration_table (&game) & KZ_PLACE_BIT (place)))
        g_assert_cmpint (turn.destinations[place], ==, place);
      reached |= KZ_PLACE_BIT (turn.destinations[place]);
    }
    g_assert_cmphex (reached, ==, KZ_ALL_PLACES);
  }
}

/* Moving the cards that the computer does not know changes none of its choices. */
static void
test_no_peeking (void)
{
  for (int seed = 0; seed < 60; seed++) {
    KzConcentration game = deal (seed % 4, 0, 1 + seed % 6, 1 + seed / 10, seed);

    for (; !kz_concentration_is_over (&game); step (&game)) {
      KzConcentration same = game;
      KzConcentration moved = game;
      guint32 unknown = kz_concentration_table (&game) & ~game.remembered[game.to_move];

      if (game.n_shown == 2)
        continue;
      if (game.n_shown == 1)
        unknown &= ~KZ_PLACE_BIT (game.shown[0]);
      for (int place = 0, other = -1; place < KZ_CARDS; place++) {
        if (!(unknown & KZ_PLACE_BIT (place)))
          continue;
        if (other >= 0) {
          moved.faces[place] = moved.faces[other];
          moved.faces[other] = game.faces[place];
        }
        other = place;
      }
      g_assert_cmpint (kz_concentration_choose (&moved), ==, kz_concentration_choose (&same));
    }
  }
}

/* The places that the computer may choose. `cards` has a face, or ? for an unknown card. */
static guint32
choices (const char *cards, int shown)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KzCardView view = { KZ_PLACE_BIT (strlen (cards)) - 1, shown };
  guint32 chosen = 0;

  for (int place = 0; cards[place]; place++)
    view.faces[place] = g_ascii_digit_value (cards[place]);
  for (int i = 0; i < 100; i++)
    chosen |= KZ_PLACE_BIT (kz_card_view_choose (&view, rand));
  return chosen;
}

static void
test_choice (void)
{
  g_assert_cmphex (choices ("1?21?", -1), ==, 0x09);
  g_assert_cmphex (choices ("1?23?", -1), ==, 0x12);
  g_assert_cmphex (choices ("1?221", 0), ==, 0x10);
  g_assert_cmphex (choices ("1?22?", 0), ==, 0x12);
  g_assert_cmphex (choices ("122", 0), ==, 0x06);
}

static void
test_memory_rates (void)
{
  const int n_trials = 4000;

  for (int level = 1; level <= PERFECT; level++) {
    double kept = level == PERFECT ? 1 : pow (29.0 / 30, 10 - 2 * level);
    double learnt = level == PERFECT ? 1 : (20 * level - 10) / 100.0;
    KzConcentration start = deal (KZ_DECK_A, 0, level, level, level);
    guint32 old = KZ_ALL_PLACES & ~places_of (&start, 1) & ~places_of (&start, 2);
    double n_learnt = 0;
    double n_kept = 0;

    start.remembered[0] = start.remembered[1] = old;
    for (int trial = 0; trial < n_trials; trial++) {
      KzConcentration game = start;

      game.n_draws = trial;
      play_faces (&game, 1, 2);
      for (int seat = 0; seat < 2; seat++) {
        n_learnt += kz_count_bits (game.remembered[seat] & ~old);
        n_kept += kz_count_bits (game.remembered[seat] & old);
      }
    }
    g_assert_cmpfloat_with_epsilon (n_learnt / (4 * n_trials), learnt * kept, 0.012);
    g_assert_cmpfloat_with_epsilon (n_kept / (2 * n_trials * kz_count_bits (old)), kept, 0.003);
  }
}

static void
test_games_end (void)
{
  for (int seed = 0; seed < 8000; seed++) {
    KzConcentration game =
        deal (seed % 4, seed / 4 % 3, 1 + seed / 12 % 6, 1 + seed / 72 % 6, seed);
    int n_left = game.deck >= KZ_DECK_C ? 2 : 0;

    play_out (&game);
    g_assert_cmpint (kz_count_bits (kz_concentration_table (&game)), ==, n_left);
    g_assert_cmpint (kz_concentration_score (&game, 0) + kz_concentration_score (&game, 1), ==,
                     15 - n_left / 2 + 2 * game.lucky_bonus);
    g_assert_false (kz_concentration_show (&game, kz_next_bit (kz_concentration_table (&game), 0)));
  }
}

static void
test_levels (void)
{
  for (int level = 2; level <= PERFECT; level++) {
    int n_games = level == PERFECT ? 1000 : 200;
    int wins = 0;
    int losses = 0;

    for (int seed = 0; seed < n_games; seed++) {
      int seat = seed % 2;
      KzConcentration game = deal (KZ_DECK_A, 0, level - seat, level - !seat, seed);

      play_out (&game);
      wins += kz_concentration_score (&game, seat) > kz_concentration_score (&game, !seat);
      losses += kz_concentration_score (&game, seat) < kz_concentration_score (&game, !seat);
    }
    g_test_message ("level %d: %d wins, %d losses", level, wins, losses);
    /* Three standard deviations above an even match. */
    g_assert_cmpfloat (wins - losses, >, 3 * sqrt (n_games));
  }
}

static void
assert_same (const KzConcentration *a, const KzConcentration *b)
{
  gsize padding = G_STRUCT_OFFSET (KzConcentration, faces) + KZ_CARDS;
  gsize rest = sizeof *a - G_STRUCT_OFFSET (KzConcentration, taken);

  g_assert_cmpmem (a, padding, b, padding);
  g_assert_cmpmem (a->taken, rest, b->taken, rest);
}

static void
test_resume (void)
{
  for (int seed = 0; seed < 12; seed++) {
    KzConcentration game = deal (seed % 4, seed % 3, 4, PERFECT, G_MAXUINT32 - seed);

    do {
      g_autoptr (GKeyFile) file = g_key_file_new ();
      KzConcentration loaded;

      step (&game);
      kz_concentration_save (&game, file);
      g_assert_true (kz_concentration_load (&loaded, file));
      assert_same (&loaded, &game);
    } while (!kz_concentration_is_over (&game));
  }
}

static void
test_damaged_saves (void)
{
  static const char good[] =
      "[Concentration]\ndeck=C\nlucky-bonus=1\nlucky-number=5\nplayers=0;3;\n"
      "faces=11112222333344445555666677770W\n"
      "taken=11..22........................\n"
      "memory=..3.......2...................\n"
      "shown=........1.....................\nto-move=1\nseed=9\ndraws=4\n";
  static const char *const damage[][2] = {
    { "deck", "A" },
    { "deck", "E" },
    { "lucky-bonus", "3" },
    { "lucky-bonus", "0" },
    { "lucky-number", "8" },
    { "players", "0;7;" },
    { "players", "0;" },
    { "faces", "11112222333344445555666677760W" },
    { "faces", "11112222333344445555666677770" },
    { "taken", "1...1........................." },
    { "taken", "33............................" },
    { "memory", "1............................." },
    { "shown", "1............................." },
    { "shown", "........2....................." },
    { "shown", "........11...................." },
    { "shown", "........3....................." },
    { "to-move", "2" },
    { "seed", "-1" },
    { "draws", "4294967296" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (damage); i++) {
    g_autoptr (GKeyFile) file = g_key_file_new ();
    KzConcentration game;
    KzConcentration before;

    g_assert_true (g_key_file_load_from_data (file, good, -1, G_KEY_FILE_NONE, NULL));
    g_assert_true (kz_concentration_load (&game, file));
    before = game;
    g_key_file_set_value (file, "Concentration", damage[i][0], damage[i][1]);
    g_assert_false (kz_concentration_load (&game, file));
    g_key_file_remove_key (file, "Concentration", damage[i][0], NULL);
    g_assert_false (kz_concentration_load (&game, file));
    assert_same (&game, &before);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/concentration/decks", test_decks);
  g_test_add_func ("/concentration/turns", test_turns);
  g_test_add_func ("/concentration/whirl", test_whirl);
  g_test_add_func ("/concentration/no-peeking", test_no_peeking);
  g_test_add_func ("/concentration/choice", test_choice);
  g_test_add_func ("/concentration/memory-rates", test_memory_rates);
  g_test_add_func ("/concentration/games-end", test_games_end);
  g_test_add_func ("/concentration/levels", test_levels);
  g_test_add_func ("/concentration/resume", test_resume);
  g_test_add_func ("/concentration/damaged-saves", test_damaged_saves);
  return g_test_run ();
}
