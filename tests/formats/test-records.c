#include <string.h>

#include "kz-error.h"
#include "kz-reader.h"
#include "kz-saved-game.h"
#include "kz-test.h"

#define THREE "33@3,3 32@3,4 17@2,5"
#define GGF_BOARD "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]"

/* The first game's moves, or "! " and the error. */
static char *
read_bytes (const char *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = kz_read_games (bytes, NULL, &error);
  const KzEntry *entry = entries ? entries->pdata[0] : NULL;

  if (!entry || entry->error)
    return g_strconcat ("! ", (entry ? entry->error : error)->message, NULL);
  return kz_record_to_list (&entry->record);
}

static void
assert_reads (const char *text, const char *expected)
{
  g_autofree char *result = read_bytes (text, strlen (text));

  if (!g_pattern_match_simple (expected, result)) {
    g_test_message ("“%s” gave “%s”, not “%s”", text, result, expected);
    g_test_fail ();
  }
}

static void
test_typed_lists (void)
{
  static const char *const texts[] = {
    THREE,
    "33@3,3\r\n32@3,4\r\n17@2,5\r\n",
    "33@3,3\r32@3,4\r17@2,5",
    "\xef\xbb\xbf" THREE,
    "３３＠３，３　３２＠３、４　１７＠［２，５］",
    "1. 33@3,3 2. 32@3,4 3. 17@2,5",
    "1.33@3,3 32@3,4 2.17@2,5",
    "1手目 白 33@3,3\n2手目：黒 32@3,4\n3手目、17@2,5。",
    "1手目33@3,3、2手目32@3,4、3手目17@2,5",
    "33@3,3,32@3,4, 17@2,5,",
    "33@[3,3];32@(3,4) → 17@[ 2 , 5 ]",
    "33 @ 3, 3\t32 @3 ,4   17@ 2,5",
    "Game 3, 2026-12-25 12:30 (me@home, B2)\n\n" THREE,
    "対局 1\n```text\n" THREE "\n```\nYour turn!",
    "Moves: " THREE " — your turn",
    "- **33@3,3**\n- `32@3,4` (the usual)\n- 17@2,5 # hm",
    "Ann: 33@3,3\nBo: 32@3,4\nAnn: 17@2,5",
    "| 1 | 33@3,3 |\n| 2 | 32@3,4 |\n| 3 | 17@2,5 |",
    "①33@3,3 ②32@3,4 ③⑰@2,5",
    "Move 1: W 33@3,3\nMove 2: B 32@3,4\nMove 3: W 17@2,5\nWhite 3, Black 0",
    "33@【3,3】 32@「3，4」 17@2,5\n3 moves so far",
    "rule: line\n" THREE,
    "Dec 12 @ 5pm\n" THREE,
    "33@3,3\xc2\xa0"
    "32@3,4\xe2\x80\x8b 17@2,5\n2026-12-25",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads (texts[i], THREE);
  assert_reads ("Rule: EACH\n" THREE, "rule: each\n" THREE);
  assert_reads ("rule: each\n", "rule: each\n");
  assert_reads (" \r\n", "");
}

static void
test_refused_lists (void)
{
  static const char *const cases[][2] = {
    { "33@3,3 32@3,3", "! Move 2 *occupied" },
    { "33@3,3 31@3,4", "! Move 2 *other side" },
    { "33@3,3 32@3,44", "! Move 2 *off the*" },
    { "33@3,3 132@3,4", "! Move 2 *no such stone" },
    { "33@3,3 32@3,", "! Move 2 *cut off*" },
    { "33@3,3 32@3", "! Move 2 *cut off*" },
    { "33@3,3 32@", "! Move 2 *cut off*" },
    { "33@3,3 32", "! Move 2 *cut off*" },
    { "33@3,3\n2.", "! Move 2 *cut off*" },
    { "33@3,3\n2. 32", "! Move 2 *cut off*" },
    { "33@3,3 @3,4", "! Move 2 *cut off*" },
    { "33@3", "! Move 1 *cut off*" },
    { "3 3@3,3", "! Move 1 *cut off*" },
    { "33@3,3 32@[3,4", "! Move 2 *cut off*" },
    { "33@3, 4@2,2", "! Move 1 *cut off*" },
    { "1. 33@3,3 2. 32@4, 3. 17@2,2", "! Move 2 *cut off*" },
    { "33@3,3 32 3,4 17@2,2", "! Move 2 *cut off*" },
    { "33 3,3\n32 3,4\n17@4,4", "! Move 1 *cut off*" },
    { "33@3,3 32@x,4", "! Move 2 *cut off*" },
    { "33@3,3\nand so on\n32@3", "! Move 2 *cut off*" },
    { "33@3,3 banana 32@3,4", "! Move 2 (banana)*" },
    { "33@3,3 32@-1,4", "! Move 2 *" },
    { "1. 33@3,3 4. 32@3,4", "! Move 2 *number*" },
    { "5. 33@3,3", "! Move 1 *number*" },
    { "rule: some\n" THREE, "! *some*unknown*" },
    { "Hello there", "! No moves*" },
    { "こんにちは", "! No moves*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads (cases[i][0], cases[i][1]);
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE",  "UTF-16BE",
                                           "UTF-32", "SHIFT_JIS", "EUC-JP" };
  g_autofree char *binary = read_bytes ("33@3,3 \0 32@3,4 17@2,5 and more", 31);

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize size;
    g_autofree char *data = g_convert ("対局の表\n1手目 ３３＠３，３\n2手目 32@3,4\n3手目 17@2,5\n",
                                       -1, encodings[i], "UTF-8", NULL, &size, NULL);
    g_autofree char *result = read_bytes (data, size);

    g_assert_cmpstr (result, ==, THREE);
  }
  assert_reads ("(;GM[2]PB[Ren\xe9];B[fe];W[df])", "f5d6");
  g_assert_cmpstr (binary, ==, "! This is not text");
}

/* Too little Japanese to tell its encoding by. The reading must be the right one, or none. */
static void
test_garbled_text_is_not_passed_over (void)
{
  static const char *const encodings[] = { "CP932", "EUC-JP" };
  static const char *const texts[] = {
    "ルール：each\n33@3,3 32@3,4 17@2,5",
    "33@3,3 32@3,4 17@2,5\nrule: ｅａｃｈ",
    "ルール：ｅａｃｈ\n33@3,3 32@3,4 17@2,5",
    "ルール：各\n33@3,3 32@3,4 17@2,5",
    "33@3,3 32@3,4 １７＠２，５",
    "33@3,3 32@3,4 １＠９，９",
    "２9@4,4 6@5,3 51@3,5",
    "ａ１ f5 d6 c3 d3 c4 f4",
    "f5 d6 c3 d3 c4 f4 ｆ６",
    "f5 d6 c3 d3 c4 f4 ａ１",
    "f5d6c3d3c4\nｅ６ｆ４ｃ３",
    "(;GM[2];B[fe]C[表];W[df])",
    "(;GM[2];B[fe]C[ゾ];W[df]C[ー];B[cc])",
    "[Event \"表\"]\n\n1. f5 d6 2. c3 ｄ３ *",
    "[Event \"e\"]\n\n1. f5 {ボ} d6 {マ} 2. c3 d3 *",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts) * G_N_ELEMENTS (encodings); i++) {
    const char *text = texts[i / G_N_ELEMENTS (encodings)];
    gsize size;
    g_autofree char *data =
        g_convert (text, -1, encodings[i % G_N_ELEMENTS (encodings)], "UTF-8", NULL, &size, NULL);
    g_autofree char *right = read_bytes (text, strlen (text));
    g_autofree char *result = read_bytes (data, size);

    if (!strstr (result, "save it as UTF-8"))
      g_assert_cmpstr (result, ==, right);
  }
  assert_reads ("ルール：each\n33@3,3 32@3,4 17@2,5 Ren\xe9 and Zo\xeb", "! *save it as UTF-8");
  /* A garbled title cannot be told from a garbled rule. */
  assert_reads ("\x91\xce\x8b\xc7\n33@3,3 32@3,4 17@2,5", "! *save it as UTF-8");
  assert_reads ("(;GM[2]PB[\x8d\x82\x8b\xb4];B[fe];W[df])", "f5d6");
  assert_reads ("M\xfcller \x96 Ren\xe9\nf5 d6", "f5d6");
  assert_reads ("Concei\xe7\xe3o, coupe d\x92\xe9t\xe9\nf5 d6", "f5d6");
}

static void
test_too_large (void)
{
  g_autofree char *text = g_strnfill (KZ_RECORD_MAX_BYTES + 1, ' ');
  g_autofree char *result = read_bytes (text, KZ_RECORD_MAX_BYTES + 1);

  g_assert_nonnull (strstr (result, "64 MiB"));
}

static void
test_reversi_texts (void)
{
  static const char *const texts[] = {
    "f5d6c3d3",
    "F5 D6 C3 D3",
    "1. f5 d6 2. c3 d3 *",
    "1.F5 2.D6 3.C3 4.D3",
    "f5-d6, c3; d3",
    "ｆ５ｄ６ｃ３ｄ３",
    "f5\nd6\nc3\nd3\n",
    "Round 2 (league B2)\nf5d6c3d3\nI think a1 is far away, and c4 comes next.",
    "We played f5d6c3d3 -- a short one, where d6 was odd",
    "棋譜はf5d6c3d3です",
    "Black f5, white d6, then c3 and d3",
    "B: f5 W: d6 B: c3 W: d3",
    "f5 d6 (not f6) c3 d3",
    "[Event \"a1 [b2]\"]\n[Black \"c3\"]\n\n1. f5 {or d3; (really} d6 (1... f6 (f4)) 2. c3 $1 ; e6\nd3 1/2-1/2",
    "[FEN \"8/8/8/3Pp3/3pP3/8/8/8 b\"]\nf5 d6 c3 d3",
    ("(;GM[Othello]TY[8]" GGF_BOARD "B[F5//1]W[d6/2.0]B[c3]W[d3];)"),
    "(;GM[2]SZ[8]C[a \\] (b]AB[de][ed]AW[dd][ee];B[fe];W[df](;B[cc];W[dc])(;B[cd]))",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads (texts[i], "f5d6c3d3");
}

static void
test_refused_reversi (void)
{
  static const char *const cases[][2] = {
    { "f5d6a1", "! Move 3 (a1)*turn*" },
    { "f5d6c", "! Move 3 *cut off*" },
    { "f5 d6 c", "! Move 3 *cut off*" },
    { "f5 d c3", "! Move 2 *cut off*" },
    { "f5 d6 j10", "! Move 3 (j10)*8×8*" },
    { "f5 pass d6", "! Move 2 *cannot pass" },
    { "f5\nd6\nf5", "! Move 3 *occupied" },
    { "f5 d6 c3 oops d3", "! Move 4 *remark*" },
    { "(;GM[2]SZ[10];B[fe])", "! *size is 10*" },
    { "(;GM[1]SZ[8];B[fe])", "! *another game*" },
    { "(;GM[2];B[fe];B[df])", "! Move 2 *turn" },
    { "(;GM[2];B[fe];W[d", "! Move 2 *cut off*" },
    { "(;GM[Othello]TY[8a]" GGF_BOARD "B[f5];)", "! *anti*" },
    { "[Size \"6\"]\nf5", "! *size is 6*" },
    { "[Event \"?\"]\nf5 {d6 c3", "! *never closed" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads (cases[i][0], cases[i][1]);
}

static GPtrArray *
read_entries (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return kz_read_games (bytes, NULL, NULL);
}

static void
test_several_games (void)
{
  g_autoptr (GPtrArray) entries = read_entries ("f5d6c3\nf5f6e6a1\nGame 3\nd3c5f6f5\ne6e3\n");
  KzEntry **games = (KzEntry **) entries->pdata;

  g_assert_cmpint (entries->len, ==, 3);
  g_assert_cmpint (games[0]->record.n_moves, ==, 3);
  g_assert_error (games[1]->error, KZ_ERROR, KZ_ERROR_INVALID);
  g_assert_cmpint (games[2]->record.n_moves, ==, 6);
}

static void
test_round_trip (void)
{
  static const KzRules *const all[] = { &kz_rules_line, &kz_rules_each, &kz_rules_reversi };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 300; i++) {
    g_autoptr (KzSavedGame) game = NULL;
    KzPosition start = kz_test_random_position (all[i % 3], i % 5 == 4 ? i % 50 + 1 : 0, rand);
    g_autofree char *saved = NULL;
    g_autofree char *list = NULL;
    g_autoptr (GPtrArray) entries = NULL;
    int length = g_rand_int_range (rand, 1, 80);
    KzDraft draft;
    KzRecord *record = &draft.record;
    const KzGameDetails *details;
    const KzRecord *read;

    kz_draft_init (&draft, all[i % 3], &start);
    while (length-- > 0 && !kz_rules_is_over (record->rules, &draft.position))
      g_assert_true (kz_draft_play (
          &draft, kz_rules_random_move (record->rules, &draft.position, rand), "", NULL));
    list = kz_record_to_list (record);
    assert_reads (list, list);

    record->n_played = g_rand_int_range (rand, 0, record->n_moves + 1);
    game = kz_saved_game_new (kz_game_tree_new (record),
                              (KzGameDetails){ .seats[KZ_BLACK] = { KZ_SEAT_COMPUTER, 11 } });
    kz_make_id (game->details.id);
    saved = kz_saved_game_to_text (game);
    g_assert_nonnull (strstr (saved, "Version=3"));
    entries = read_entries (saved);
    g_assert_no_error (((KzEntry *) entries->pdata[0])->error);
    read = &((KzEntry *) entries->pdata[0])->record;
    g_assert_true (read->rules == record->rules);
    g_assert_cmpmem (read->moves, read->n_moves * sizeof (KzMove), record->moves,
                     record->n_moves * sizeof (KzMove));
    g_assert_cmpint (read->n_played, ==, record->n_played);
    g_assert_true (kz_position_equal (&read->start, &start));
    details = &((KzEntry *) entries->pdata[0])->saved->details;
    g_assert_cmpint (details->seats[KZ_WHITE].kind, ==, KZ_SEAT_PERSON);
    g_assert_cmpstr (kz_seat_id (details->seats[KZ_BLACK]), ==, "rank-11");
    g_assert_cmpstr (details->id, ==, game->details.id);
  }
}

static void
test_version_1 (void)
{
  g_autofree char *text = NULL;
  g_autoptr (GPtrArray) entries = NULL;
  const KzSavedGame *game;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "version-1.kazuhasami", NULL), &text, NULL, NULL));
  assert_reads (text, "rule: each\n11@3,3 20@3,4 1@2,2 60@3,5 31@3,6");
  entries = read_entries (text);
  game = ((KzEntry *) entries->pdata[0])->saved;
  g_assert_cmpint (game->tree->current.n_moves, ==, 7);
  g_assert_cmpstr (kz_seat_id (game->details.seats[KZ_WHITE]), ==, "rank-7");
  g_assert_cmpint (game->details.seats[KZ_BLACK].kind, ==, KZ_SEAT_CHAT);

  /* Cut short anywhere, it is refused. */
  for (gsize length = strlen (text) - 2; length > 0; length--) {
    text[length] = '\0';
    assert_reads (text, "! *");
  }
  assert_reads ("[Kazuhasami]\nVersion=4\nnew syntax\n", "! *newer version*");
}

static char *
read_sample (const char *name)
{
  char *text;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "data", name, NULL), &text,
                                      NULL, NULL));
  return text;
}

static void
test_version_2 (void)
{
  static const char *const damage[][3] = {
    { "Lines=3", "Lines=2", "! *Lines*" },
    { "Lines=3", "Lines=4", "! *Line4*" },
    { "Lines=3\n", "", "! *Lines*" },
    { "Lines=3", "Lines=10001", "! *at most 10000 lines" },
    { "Line3=31@3,5", "Line3=31@3,5 and", "! Line3: Move 2 (and)*" },
    { "Line3=31@3,5", "Line3=31@3,3", "! Line3: Move 1 *occupied" },
    { "Redo=", "Redo=9@4,4", "! *Lines*" },
    { "W11,B20", "W11,B11", "! *stone 11 twice" },
    { "W11,B20", "W11,B65", "! *1 to 64" },
    { "W11,B20", "W11,B21", "! *hands do not fill*" },
    { "W11,B20", "W11", "! *8 rows of 8*" },
    { "Black=level-2", "Black=level-7", "! *Black*" },
  };
  g_autofree char *text = read_sample ("version-2.kazuhasami");
  g_autoptr (KzSavedGame) game = kz_saved_game_from_text (text, NULL);
  g_autofree char *written = kz_saved_game_to_text (game);
  g_autoptr (GString) upgraded = g_string_new (text);

  g_assert_cmpint (game->tree->n_lines, ==, 3);
  g_string_replace (upgraded, "Version=2", "Version=3", 1);
  g_string_replace (upgraded, "level-2", "rank-4", 1);
  g_assert_cmpstr (written, ==, upgraded->str);
  assert_reads (text, "start: *W11,B20* W\n1@2,2 4@4,5");
  for (gsize i = 0; i < G_N_ELEMENTS (damage); i++) {
    g_autoptr (GString) damaged = g_string_new (text);

    g_assert_cmpint (g_string_replace (damaged, damage[i][0], damage[i][1], 1), ==, 1);
    assert_reads (damaged->str, damage[i][2]);
  }
  for (gsize length = strlen (text) - 2; length > 0; length--) {
    text[length] = '\0';
    assert_reads (text, "! *");
  }
}

static void
test_the_most_lines (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KzRecord empty = kz_record_new (&kz_rules_line, NULL);
  g_autoptr (KzSavedGame) game = kz_saved_game_begin (&empty, (KzSeat[2]){ 0 });
  g_autoptr (KzSavedGame) read = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  KzRecord *line = &game->tree->current;

  while (!error) {
    KzPosition position = kz_record_position (line, line->n_played %= 3);

    kz_game_tree_play (game->tree, kz_rules_random_move (&kz_rules_line, &position, rand), &error);
  }
  text = kz_saved_game_to_text (game);
  read = kz_saved_game_from_text (text, NULL);
  g_assert_cmpint (read->tree->n_lines, ==, KZ_MAX_LINES);
}

static void
test_lists_with_a_start (void)
{
  assert_reads ("Start: 10:30\n" THREE, THREE);
  assert_reads ("start: -XO------------------------------------------------------------- X\nd1",
                "start: -XO* X\nd1");
  assert_reads ("start: OX-------------------------------------------------------------- X\nc1",
                "start: OX* O\nc1");
  assert_reads ("start: XX-------------------------------------------------------------- X",
                "! Neither side*");
  assert_reads ("start: -XO------------------- X\nd1", "! *64 cells*");
}

static void
test_public_files (void)
{
  g_autofree char *table = kz_test_reversi_file ("files-expected.tsv");
  g_auto (GStrv) lines = table ? kz_test_read_lines (table) : NULL;

  for (int i = 1; lines && lines[i]; i++) {
    g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);
    g_autofree char *folder = kz_test_reversi_file ("files");
    g_autofree char *path = g_build_filename (folder, fields[0], NULL);
    g_autofree char *text = NULL;
    g_autofree char *moves = NULL;
    g_autoptr (GPtrArray) entries = NULL;
    const KzEntry *entry;
    KzPosition position;

    g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
    entries = read_entries (text);
    entry = entries->pdata[g_ascii_strtoll (fields[1], NULL, 10) - 1];
    /* The table has no count for another board or start. */
    if (g_str_equal (fields[3], "n/a")) {
      g_assert_true (entry->error ? strstr (entry->error->message, "board size") != NULL
                                  : kz_record_is_finished (&entry->record));
      continue;
    }
    g_assert_no_error (entry->error);
    moves = kz_record_to_list (&entry->record);
    position = kz_record_position (&entry->record, entry->record.n_moves);
    g_assert_cmpstr (moves, ==, fields[2]);
    g_assert_cmpint (kz_position_count (&position, KZ_BLACK), ==,
                     g_ascii_strtoll (fields[3], NULL, 10));
    g_assert_cmpint (kz_position_count (&position, KZ_WHITE), ==,
                     g_ascii_strtoll (fields[4], NULL, 10));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/records/typed-lists", test_typed_lists);
  g_test_add_func ("/records/refused-lists", test_refused_lists);
  g_test_add_func ("/records/encodings", test_encodings);
  g_test_add_func ("/records/garbled-text-is-not-passed-over",
                   test_garbled_text_is_not_passed_over);
  g_test_add_func ("/records/too-large", test_too_large);
  g_test_add_func ("/records/reversi-texts", test_reversi_texts);
  g_test_add_func ("/records/refused-reversi", test_refused_reversi);
  g_test_add_func ("/records/several-games", test_several_games);
  g_test_add_func ("/records/round-trip", test_round_trip);
  g_test_add_func ("/records/version-1", test_version_1);
  g_test_add_func ("/records/version-2", test_version_2);
  g_test_add_func ("/records/the-most-lines", test_the_most_lines);
  g_test_add_func ("/records/lists-with-a-start", test_lists_with_a_start);
  g_test_add_func ("/records/public-files", test_public_files);
  return g_test_run ();
}
