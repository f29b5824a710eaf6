/* Variations, comments, players and dates, on their way in and out. */

#include <string.h>

#include "kz-export.h"
#include "kz-reader.h"
#include "kz-test.h"

#define TAGS "[Event \"e\"]\n\n"

typedef const char *const Case[2];

static KzSavedGame *
open_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GPtrArray) entries = kz_read_games (bytes, NULL, NULL);

  g_assert_cmpint (entries->len, ==, 1);
  g_assert_no_error (((KzEntry *) entries->pdata[0])->error);
  return kz_entry_to_game (entries->pdata[0], error);
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* The moves up to the cursor, and then each line and each "place: comment", sorted. */
static char *
describe (const KzGameTree *tree)
{
  g_autoptr (GArray) lines = kz_game_tree_list (tree);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < lines->len; i++) {
    const KzRecord *line = &g_array_index (lines, KzRecord, i);

    g_ptr_array_add (parts, kz_record_format_moves (line, 0, line->n_moves));
  }
  for (guint i = 0; i < tree->remarks->len; i++) {
    const KzRemark *remark = &g_array_index (tree->remarks, KzRemark, i);

    g_ptr_array_add (parts, g_strdup_printf ("{%s: %s}", remark->place, remark->text));
  }
  g_ptr_array_sort (parts, compare_texts);
  g_ptr_array_insert (parts, 0, kz_record_format_moves (&tree->current, 0, tree->current.n_played));
  if (tree->resignation.place)
    g_ptr_array_add (parts, g_strdup_printf ("%s resigned", kz_color_id (tree->resignation.loser)));
  g_ptr_array_add (parts, NULL);
  return g_strjoinv (" | ", (char **) parts->pdata);
}

/* clang-format off */
static Case cases[] = {
  { "(;GM[2]C[start];B[fe]C[a \\] b\\\n c];W[df](;B[cc];W[dc])(;C[other]B[ce]))",
    "f5d6c3d3 | f5d6c3d3 | f5d6c5 | {: start} | {f5: a ] b c} | {f5d6c5: other}" },
  { "(;GM[2];B[fe](;W[df])(;W[ff];B[aa];W[bb]C[lost?]))",
    "f5d6 | f5d6 | f5f6 | {f5f6: A variation cannot*Move 3 (aa)*} | {f5f6: lost?}" },
  { "(;GM[2];B[fe](;W[df])(;AB[aa];W[ff]))", "f5d6 | f5d6 | {f5: A variation cannot*added*}" },
  { "(;GM[2];B[fe]C[one\r\ntwo\rthree];W[resign])", "f5 | f5 | {f5: one\ntwo\nthree} | white resigned" },
  { "(;GM[2]RE[W+R];B[fe];W[df])", "f5d6 | f5d6 | black resigned" },
  { "(;GM[Othello]RE[+12.000:r];B[f5];)", "f5 | f5 | white resigned" },
  { TAGS "{start} 1. f5 {a\n  b} d6 (1... f6 {parallel} 2. e6 (2. c4) f4) 2. c3 ; rest\n*",
    "f5d6c3 | f5d6c3 | f5f6c4 | f5f6e6f4 | {: start} | {f5: a b} | {f5d6c3: rest} | {f5f6: parallel}" },
  { TAGS "1. f5 d6 ({Or} 1... f4 $1 2. e3) *", "f5d6 | f5d6 | f5f4e3 | {f5f4: Or}" },
  { TAGS "1. f5 d6 (2. c5 f4) *", "f5d6 | f5d6c5f4" },
  { TAGS "1. f5 (f5 is usual (really)) d6 (1... a1) *",
    "f5d6 | f5d6 | {f5: f5 is usual (really)} | {f5d6: 1... a1}" },
  { TAGS "1. f5 d6 (1... f6 {ok} 2. a1 {)} b1) 2. c3 *",
    "f5d6c3 | f5d6c3 | f5f6 | {f5f6: 2. a1 {)} b1} | {f5f6: ok}" },
  { TAGS "1. f5 d6 {ok}\n\nThey liked a8 here\n*", "f5d6 | f5d6 | {f5d6: ok}" },
  { "[Result \"40-24\"]\n[Termination \"resignation\"]\n\n1. f5 40-24", "f5 | f5 | white resigned" },
  { NULL },
};
/* clang-format on */

static void
test_reading (void)
{
  for (Case *each = cases; (*each)[0]; each++) {
    g_autoptr (KzSavedGame) game = open_text ((*each)[0], NULL);
    g_autofree char *result = describe (game->tree);

    if (!g_pattern_match_simple ((*each)[1], result)) {
      g_test_message ("“%s” gave “%s”, not “%s”", (*each)[0], result, (*each)[1]);
      g_test_fail ();
    }
  }
}

static KzSavedGame *
grow_game (GRand *rand)
{
  static const char *const texts[] = { "plain", "日本語の注釈",
                                       "] \\ ) ( ; { %s [Event \"x\"] f5d6",
                                       "17@3,4 (;B[aa]) <b>" };
  KzRecord empty = kz_record_new (&kz_rules_reversi, NULL);
  KzSavedGame *game = kz_saved_game_from_list (&empty);
  KzRecord *line = &game->tree->current;

  for (int i = 0; i < 150; i++) {
    KzPosition position = kz_record_position (line, line->n_played);
    g_autoptr (GPtrArray) said = kz_game_tree_list_remarks (game->tree, line);
    gboolean is_silent = TRUE;

    for (guint j = 0; j < said->len; j++)
      is_silent &= ((KzRemark *) said->pdata[j])->n_moves != line->n_played;
    if (is_silent && g_rand_int_range (rand, 0, 9) == 0)
      kz_game_tree_add_remark (game->tree, line, line->n_played, KZ_SPEAKER_COMMENT,
                               texts[g_rand_int_range (rand, 0, G_N_ELEMENTS (texts))]);
    if (kz_rules_is_over (line->rules, &position) || (i > 0 && g_rand_int_range (rand, 0, 12) == 0))
      line->n_played -= g_rand_int_range (rand, 0, MIN (line->n_played, 8));
    else
      kz_game_tree_play (game->tree, kz_rules_random_move (line->rules, &position, rand), NULL);
  }
  return game;
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 400; i++) {
    g_autoptr (KzSavedGame) game = grow_game (rand);
    g_autoptr (KzSavedGame) read = NULL;
    g_autoptr (KzSavedGame) stored = NULL;
    g_autofree char *text = NULL, *saved = NULL, *before = describe (game->tree), *after = NULL;

    game->details.date = kz_date_read (i % 3 ? "2019.5.4" : "1987");
    text =
        kz_export (game, i % 2 ? KZ_EXPORT_PGN : KZ_EXPORT_SGF, (const char *[]){ "白 \"]", "B" });
    read = open_text (text, NULL);
    saved = kz_saved_game_to_text (read);
    stored = kz_saved_game_from_text (saved, NULL);
    after = describe (stored->tree);
    g_assert_cmpstr (after, ==, before);
    g_assert_cmpstr (stored->details.seats[KZ_WHITE].name, ==, "白 \"]");
    g_assert_true (g_str_has_prefix (stored->details.date.text, i % 3 ? "2019-05-04" : "1987"));
  }
}

static void
test_talk_stays_text (void)
{
  g_autoptr (KzSavedGame) game = open_text ("f5d6", NULL);
  g_autoptr (KzSavedGame) read = NULL;
  g_autofree char *text = NULL, *result = NULL;

  kz_game_tree_add_remark (game->tree, &game->tree->current, 1, KZ_SPEAKER_BLACK,
                           "} c4 {\n[Event \"x\"]");
  text = kz_export (game, KZ_EXPORT_PGN, (const char *[]){ "W", "B}" });
  read = open_text (text, NULL);
  result = describe (read->tree);
  g_assert_cmpstr (result, ==, "f5d6 | f5d6 | {f5: B｝: ｝ c4 { [Event \"x\"]}");
  g_assert_nonnull (strstr (text, "[Date \"????.??.??\"]"));
}

static void
test_limits (void)
{
  g_autoptr (GString) deep = g_string_new (TAGS "1. f5 ");
  g_autoptr (GString) many = g_string_new ("(;GM[2];B[fe]");
  g_autoptr (GString) wordy = g_string_new ("(;GM[2];B[fe]C[");
  g_autoptr (GError) error = NULL;
  g_autoptr (KzSavedGame) game = NULL;
  gsize length = 0;

  for (int i = 0; i <= KZ_MAX_REMARKS; i++) {
    g_string_insert (deep, strlen (TAGS "1. f5 "), "(d3 ");
    g_string_append_c (deep, ')');
    g_string_append (many, ";C[x]");
    g_string_append (wordy, "語 ");
  }
  g_assert_null (open_text (deep->str, &error));
  g_assert_nonnull (strstr (error->message, "200 deep"));
  g_clear_error (&error);
  g_assert_null (open_text (g_string_append_c (many, ')')->str, &error));
  g_assert_nonnull (strstr (error->message, "10000 comments"));
  game = open_text (g_string_append (wordy, "])")->str, NULL);
  for (guint i = 0; i < game->tree->remarks->len; i++)
    length += g_utf8_strlen (g_array_index (game->tree->remarks, KzRemark, i).text, -1) + 1;
  g_assert_cmpuint (length, ==, 2UL * (KZ_MAX_REMARKS + 1));
}

static void
test_dates (void)
{
  static Case dates[] = { { "2024.03.09_18:05:59.JST", "2024-03-09 18:05:59" },
                          { "2024.03.??", "2024-03" },
                          { "2024/3/9", "2024-03-09" },
                          { "2024-02-30", "?" },
                          { "1700000000", "?" },
                          { "????.??.??", "?" } };

  for (gsize i = 0; i < G_N_ELEMENTS (dates); i++) {
    KzDate date = kz_date_read (dates[i][0]);

    g_assert_cmpstr (date.text, ==, dates[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/annotations/reading", test_reading);
  g_test_add_func ("/annotations/round-trip", test_round_trip);
  g_test_add_func ("/annotations/talk-stays-text", test_talk_stays_text);
  g_test_add_func ("/annotations/limits", test_limits);
  g_test_add_func ("/annotations/dates", test_dates);
  return g_test_run ();
}
