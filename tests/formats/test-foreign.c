/* Other programs' files, and what becomes of lists on their way through pages and messengers. */

#include <string.h>

#include "kz-export.h"
#include "kz-reader.h"
#include "kz-test.h"

#define EMPTY "--------"
#define HANDICAP "X-------" EMPTY EMPTY "---OX------XO---" EMPTY EMPTY EMPTY
#define STANDARD EMPTY EMPTY EMPTY "---OX------XO---" EMPTY EMPTY EMPTY
#define AFTER_F5 EMPTY EMPTY EMPTY "---OX------XXX--" EMPTY EMPTY EMPTY
#define FROM_HANDICAP(side) "start: " HANDICAP " " side "\n"
#define EACH "11@3,3 20@3,4 1@2,2"

typedef const char *const Case[2];

static GPtrArray *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return kz_read_games (bytes, NULL, error);
}

/* Each game as Copy Game gives it, or "! " and its fault, joined by " | ". */
static char *
describe (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = read_text (text, &error);
  GString *games = g_string_new (NULL);

  if (!entries)
    g_string_printf (games, "! %s", error->message);
  for (guint i = 0; entries && i < entries->len; i++) {
    const KzEntry *entry = entries->pdata[i];
    g_autofree char *game = entry->error ? g_strconcat ("! ", entry->error->message, NULL)
                                         : kz_record_to_list (&entry->record);

    g_string_append_printf (games, "%s%s", i > 0 ? " | " : "", game);
  }
  return g_string_free (games, FALSE);
}

static void
check_cases (gconstpointer data)
{
  for (Case *each = data; (*each)[0]; each++) {
    g_autofree char *result = describe ((*each)[0]);

    if (!g_pattern_match_simple ((*each)[1], result)) {
      g_test_message ("“%s” gave “%s”, not “%s”", (*each)[0], result, (*each)[1]);
      g_test_fail ();
    }
  }
}

/* clang-format off */
static Case grammars[] = {
  { "(;GM[2];B[fe]C[「虎」（縦）【a】];W[df];B[cc])", "f5d6c3" },
  { "( ;\r\nGaMe [2]\tSiZe [8] ; Black [fe] ;White[df]\r\n;B\n[cc])", "f5d6c3" },
  { "（；ＧＭ［２］；Ｂ［ｆｅ］）", "f5" },
  { "(;GM[2]C[1@3,3 [Event \"x\"\\] start: ---];B[fe])", "f5" },
  { "(;GM[2];B[fe]C[a]b)];W[df];B[cc])", "! *outside the brackets*" },
  { "(;GM[2];B[fe])\n;GM[2];B[ef])\nf5d6c3", "f5 | ! *outside*" },
  { "(;GM[2];B[fe])\nf5d6c3", "f5 | f5d6c3" },
  { "(;GM[2];B[fe];AB[aa];W[df])", "! *middle of the game" },
  { "[Event \"Cup \\\"A\\\"] b2\"]\n[ Table2\t\"c4\" ]\n1. f5 d6 *", "f5d6" },
  { "[Event \"C:\\\\\"][Black \"「a」 1@3,3\"]\r1. f5 {（} d6 ; c4\r2. c3 {｝ e6} d3", "f5d6c3d3" },
  { "[Black \"”] c4\"]\n[White “b”]\nf5", "f5" },
  { "[Event \"1\"]\n\n[Event \"2\"]\nf5", "! No moves* | f5" },
  { "[Event \"Kazuhasami\"]\n" EACH, EACH },
  { NULL },
};

static Case json[] = {
  { "{\"players\":[{\"name\":\"c4\"}],\"position\":{\"moves\":[{\"t\":1,\"m\":\"F5\"},{\"m\":\"d6\"},{\"s\":\"LOSE:RESIGN\"}]},\"created\":\"2025-07-01T09:05:00Z\"}", "f5d6" },
  { "[{\"moves\":[\"f5\"]},{\"no\":2},{\"moves\":\"e6f4\"},{\"moves\":[]}]", "f5 | ! No moves* | e6f4 | " },
  { "{\"moves\":\"f5\"}\n{\"moves\":\"e6\"}\n{\"moves\":\"d3", "f5 | e6 | ! *cut off" },
  { "Look:\n```json\n{\"games\":[{\"kifu\":\"f5d6\"},{\"data\":\"e6f4c3c4\"}],\"n\":2}\n```", "f5d6 | e6f4c3c4" },
  { "[\"f5\", \"d6\"]", "f5d6" },
  { "[\"f5d6\", \"e6\"]", "f5d6 | e6" },
  { "[[\"f5\"], [\"e6\", \"f4\"]]", "f5 | e6f4" },
  { "{\"moves\":[\"\\u0066\\u0035\"],\"start\":\"2025-07-01T09:05:00Z\",\"black\":3}", "f5" },
  { "{\"moves\":[\"f5\",\"d6\",\"cl\"]}", "! Move 3 (*cl*" },
  { "{\"moves\":[37,43]}", "! Move 1 (37)*" },
  { "{\"moves\":[\"f5\",\"-\",\"d6\"]}", "! *cannot pass" },
  { "{\"moves\":[\"f5\" \"d6\"],}", "! *not valid*" },
  { "{\"gtype\":\"reversi6\",\"moves\":[\"f5\"]}", "! *reversi6*" },
  { "{\"position\":{\"size\":10,\"moves\":[\"f5\"]}}", "! *size is 10*" },
  { "{\"rule\":\"each\",\"moves\":[\"11@3,3\",\"20@3,4\",\"1@2,2\"],\"start\":null}", "rule: each\n" EACH },
  { "{\"rule\":\"some\",\"moves\":[\"11@3,3\"]}", "! *some*unknown*" },
  { "{\"startPos\":\"" HANDICAP "\",\"moves\":[\"f4\"]}", FROM_HANDICAP ("O") "f4" },
  { "{\"board\":\"" AFTER_F5 " O\",\"moves\":[\"f5\"]}", "f5" },
  { "{\"board\":\"" HANDICAP "\",\"turn\":\"white\"}", FROM_HANDICAP ("O") },
  { "{\"players\":[\"b2\",\"c4\"],\"game\":{\"moves\":[\"f5\"]}}", "f5" },
  { "{\"name\":\"f5\"}", "! No moves*" },
  { NULL },
};

static Case positions[] = {
  { HANDICAP " X; F5:+18; E6:-2;\n% a note on b2\n" HANDICAP " O; F4:+0;", FROM_HANDICAP ("X") " | " FROM_HANDICAP ("O") },
  { HANDICAP " O f4f3", FROM_HANDICAP ("O") "f4f3" },
  { HANDICAP "Xf5d6", FROM_HANDICAP ("X") "f5d6" },
  { "Problem B2\n" HANDICAP "\n1. f4 f3", FROM_HANDICAP ("O") "f4f3" },
  { "Ann: start: " HANDICAP " X\nf5", FROM_HANDICAP ("X") "f5" },
  { "[8 *------- -------- -------- ---O*--- ---*O--- -------- -------- -------- O]", FROM_HANDICAP ("O") },
  { "b......./......../......../...wb.../...bw.../......../......../........ b", FROM_HANDICAP ("X") },
  { "0-------" EMPTY EMPTY "---10------01---" EMPTY EMPTY EMPTY " 1", FROM_HANDICAP ("O") },
  { "白番\n●・・・・・・・\n・・・・・・・・\n・・・・・・・・\n・・・○●・・・\n・・・●○・・・\n・・・・・・・・\n・・・・・・・・\n・・・・・・・・", FROM_HANDICAP ("O") },
  { "X-------\n--------\n--------\n---OX---\n---XO---\n--------\n--------\n--------\nO\n", FROM_HANDICAP ("O") },
  { "  A B C D E F G H\n1 * - - - - - - - 1\n2 - - - - - - - - 2 O to move\n3 - - - - . - - - 3\n4 - - - O * . - - 4 *: discs = 3\n"
    "5 - - . * O - - - 5\n6 - - - . - - - - 6\n7 - - - - - - - - 7\n8 - - - - - - - - 8\n  A B C D E F G H", FROM_HANDICAP ("O") },
  { "|   | a | b | c | d | e | f | g | h |\n|---|---|---|---|---|---|---|---|---|\n| 1 | B |   |   |   |   |   |   |   |\n| 2 | | | | | | | | |\n| 3 | | | | | | | | |\n"
    "| 4 | | | | W | B | | | |\n| 5 | | | | B | W | | | |\n| 6 | | | | | | | | |\n| 7 | | | | | | | | |\n| 8 | | | | | | | | |\n\nTurn: Black\nf5", FROM_HANDICAP ("X") "f5" },
  { "f5\n" AFTER_F5 " O\nd6c3", "f5d6c3" },
  { STANDARD " X f5d6", "f5d6" },
  { EMPTY STANDARD " X\nf5", "! *64 cells*" },
  { "X-------\n--------\n---OX---\n---XO---\n--------\n--------\n--------\nX to move\nf5", "! *64 cells*" },
  { HANDICAP, "! *who is to move*" },
  { EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY "\nf5d6", "f5d6" },
  { "(;GM[2]AB[aa];W[fd])", FROM_HANDICAP ("O") "f4" },
  { "(;GM[2]AB[aa:bb]AE[ab:bb][ba]PL[B])", FROM_HANDICAP ("X") },
  { "[FEN \"p7/8/8/3Pp3/3pP3/8/8/8 b\"]\nf5", FROM_HANDICAP ("X") "f5" },
  { "[FEN \"8/8/8/3pP3/3Pp3/8/8/p7 b - - 0 1\"]\nf5", FROM_HANDICAP ("X") "f5" },
  { "[FEN \"8/8/8/3pP3/3Pp3/8/8/p7 w\"]\n*", FROM_HANDICAP ("O") },
  { "8/8/8/3pP3/3Pp3/8/8/p7 b - - 0 1\nf5", FROM_HANDICAP ("X") "f5" },
  { "{\"fen\": \"8/8/8/3pP3/3Pp3/8/8/p7 w\"}", FROM_HANDICAP ("O") },
  { "8/8/8/3pP3/3Pp4/8/8/p7 b", "! *64 cells*" },
  { "d3;" HANDICAP ";b;try f5 or d3;\nc4;" HANDICAP ";w;f4", FROM_HANDICAP ("X") " | " FROM_HANDICAP ("O") "f4" },
  { "-,-,-,-,-,-,-,-/-,-,-,-,-,-,-,-/-,-,-,-,-,-,-,-/-,-,-,W21,B8,-,-,-/-,-,-,-,-,-,-,-/-,-,-,-,-,-,-,-/-,-,-,-,-,-,-,-/-,-,-,-,-,-,-,- W", "start: *W21,B8* W\n" },
  { NULL },
};

static Case lists[] = {
  { "f5d6c3\nBlack: Oak\nWhite: d3", "f5d6c3" },
  { "Round: 3\nBlack: c4\nWhite: x7q\nf5d6c3", "f5d6c3" },
  { "f5d6c3\nWhite: d3c4", "f5d6c3" },
  { "f5d6c3\nTable: d3", "f5d6c3" },
  { "f5d6c3\nWhite: d3\nBlack: c4", "f5d6c3d3c4" },
  { "f5d6c3\nWhite: d33\nBlack: c4", "! Move 4 *" },
  { "d3c3b3b2f5a3a1c1PPe3", "d3c3b3b2f5a3a1c1e3" },
  { "(;GM[2];B[fe];W[resign])", "f5" },
  { "(;GM[2];B[fe];W[resign];W[df])", "! Move 2 *" },
  { "{\"4\": {\"board_player\": 34628173824, \"board_opponent\": 68853694464, \"player\": 0}, \"5\": {\"board_player\": 1, \"policy\": 26}}", "f5" },
  { "{\"4\": {\"board_player\": 34628173824, \"board_opponent\": 68853694464, \"player\": 0}, \"6\": {\"board_player\": 1, \"policy\": 26}}", "! Move 1 *" },
  { "f5f6 Alpha\nf5f6e6f4e3 Beta\nf5d6c3 Gamma\nf5 Delta\nc4e3 Epsilon", "f5f6 | f5f6e6f4e3 | f5d6c3 | f5 | c4e3" },
  { "Tiger: f5d6c3d3c4\nParallel opening f5f4\n斜め取り f5f6", "f5d6c3d3c4 | f5f4 | f5f6" },
  { "f5d6c3\nf5f6\nf5f4", "f5d6c3 | f5f6 | f5f4" },
  { "f5f6 Alpha\nf5a1 Beta\nf5d6c3 Gamma", "f5f6 | ! Move 2 * | f5d6c3" },
  { "f5d6 the perpendicular\nc3d3 the tiger", "f5d6c3d3" },
  { "f5\nd6\ncl\nc3", "! Move 3 (cl)*" },
  { "f5\nd6\nc3\nDB", "! Move 4 (DB)*" },
  { "1. f5\n2. d6\n3. xx\n4. c3", "! Move 3 (xx)*" },
  { "f5\nd6\nok", "f5d6" },
  { "f5 d6 3c", "! Move 3 (3c)*" },
  { "f5 d6 cc3", "! Move 3 (cc3)*" },
  { "f5 d6 с3", "! Move 3 (с3)*" },
  { "f5 d6 c 3", "! Move 3 *" },
  { "f5 d6 v3", "! Move 3 (v3)*" },
  { "fSd6c3d3c4", "! Move 1 *" },
  { "f5d6c3 gg", "f5d6c3" },
  { "f5d6c3 R1640 E1800 3d", "f5d6c3" },
  { "k9fan vs a1ex and ann_b2, 2025-07-01T09:05:00Z\nv2\nf5d6c3\nhttps://host.test/g/c4", "f5d6c3" },
  { "https://host.test/?moves=f5d6c3d3", "f5d6c3d3" },
  { "f5d6c\n3d3", "f5d6c3d3" },
  { "> f5 d6 c\r\n> 3 d3", "f5d6c3d3" },
  { "1. f5  4. d3\n2. d6  5. c4\n3. c3", "f5d6c3d3c4" },
  { "1,F5,D6,3,C4,F4,5,C2,E6\n2,C3,D3,4,C5,B3", "f5d6c3d3c4f4c5b3c2e6" },
  { "1 f5 +0 3 c3 -2\n2 d6 +1 4 d3 +0", "f5d6c3d3" },
  { "| 1 | 11@3,3 | 3 | 1@2,2 |\n| 2 | 20@3,4 |", EACH },
  { "11@3,\n3 20@\n3,4 1@2,2", EACH },
  { "Guest: rule: each\n" EACH, "rule: each\n" EACH },
  { "[2025/07/01 12:30] 山田：ルール：each\n[2025/07/01 12:31] 山田：11@3,3\n12:32 PM bo2: 20@3,4 1@2,2", "rule: each\n" EACH },
  { "Ann: 11@3,3\nBo: **Rule:** each\nBo: 20@3,4\nAnn: 1@2,2", "rule: each\n" EACH },
  { "12:30\tたろう\trule: each\n12:31\tたろう\t11@3,3\n12:32\tはなこ\t20@3,4 1@2,2", "rule: each\n" EACH },
  { "Let's use the each rule\n" EACH, "rule: each\n" EACH },
  { "Ann: rule: eech\n" EACH, "! *eech*unknown*" },
  { "Ann: rule: each\nBo: rule: line\n" EACH, "! *both flip rules" },
  { NULL },
};
/* clang-format on */

static KzRecord
random_game (GRand *rand, int n_dealt, int length)
{
  KzPosition start;
  KzDraft draft;

  do
    start = kz_test_random_position (&kz_rules_reversi, n_dealt, rand);
  while (kz_rules_is_over (&kz_rules_reversi, &start));
  kz_draft_init (&draft, &kz_rules_reversi, &start);
  while (length-- > 0 && !kz_rules_is_over (&kz_rules_reversi, &draft.position))
    kz_draft_play (&draft, kz_rules_random_move (&kz_rules_reversi, &draft.position, rand), "",
                   NULL);
  return draft.record;
}

static void
test_export (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 600; i++) {
    KzRecord record = random_game (rand, i % 2 ? i % 50 : 0, i % 7 ? 60 : i % 20);
    g_autoptr (GPtrArray) entries = NULL;
    g_autoptr (KzSavedGame) game = NULL;
    g_autofree char *text = NULL;
    const KzEntry *entry;

    /* An editor may leave the centre empty. */
    if (i % 10 == 9) {
      record.start = (KzPosition){ { 2, 1 }, .to_move = KZ_BLACK };
      record.n_played = record.n_moves = 0;
    }
    game = kz_saved_game_from_list (&record);
    game->details.date = kz_date_read (i % 4 ? "2025-07-01 09:05:00" : NULL);
    text = kz_export (game, i % 3, (const char *[]){ i % 5 ? "f5\nd6" : "?", "「A\"]\\ (;B[c4]" });
    entries = read_text (text, NULL);
    entry = entries->pdata[0];
    g_assert_cmpint (entries->len, ==, 1);
    g_assert_no_error (entry->error);
    g_assert_cmpint (entry->record.n_moves, ==, record.n_moves);
    g_assert_true (kz_record_begins_with (&entry->record, &record));
    g_assert_true (
        g_str_has_prefix (entry->title, i % 3 == KZ_EXPORT_GGF ? "「A\"" : "「A\"]\\ (;B[c4]"));
  }
}

/* A way to write a game. */
typedef struct {
  const char *head; /* "$" stands for a piece of metadata */
  const char *move; /* "#" for its number, and "$" for the move */
  const char *separator;
  const char *tail;
} Style;

static void
append_filled (GString *text, const char *template, const char *value, int number)
{
  for (; *template; template ++) {
    if (*template == '$')
      g_string_append (text, value);
    else if (*template == '#')
      g_string_append_printf (text, "%d", number);
    else
      g_string_append_c (text, *template);
  }
}

/* `typo` stands for the move at `place`, if there is one. */
static char *
write_game (const KzRecord *record, const Style *style, const char *metadata, int place,
            const char *typo)
{
  GString *text = g_string_new (NULL);

  append_filled (text, style->head, metadata, 0);
  for (int i = 0; i < record->n_moves; i++) {
    g_string_append (text, i > 0 ? style->separator : "");
    append_filled (text, style->move,
                   i == place ? typo : record->rules->format (record->moves[i]).text, i + 1);
  }
  append_filled (text, style->tail, metadata, 0);
  return g_string_free (text, FALSE);
}

/* Metadata is never taken for a move, and neither a mistyped move nor a second game is dropped. */
static void
test_nothing_lost_or_invented (void)
{
  static const Style styles[] = {
    { "$\n", "$", "", "\n$" },
    { "", "$", "", " $" },
    { "$ ", "$", " ", "" },
    { "$\n\n", "$", "\n", "\n\n$" },
    { "$\n", "#. $", " ", "\n" },
    { "$\r\n", "| # | $ |", "\r\n", "" },
    { "[Event \"$\"]\n[Round2 \"$\"]\n\n", "$ {#}", " ", " *" },
    { "{\"id\":\"$\",\"moves\":[", "\"$\"", ",", "],\"players\":[\"$\",\"$\"]}" },
    { "{\"position\":{\"moves\":[", "{\"t\":#,\"m\":\"$\"}", ",", "]},\"created\":\"$\"}" },
  };
  static const char *const metadata[] = {
    "R1640",
    "E2100",
    "2025-07-01T09:05:00.000Z",
    "2025.07.01",
    "1/7/2025 9:05 pm",
    "k9fan",
    "a1ex",
    "d3vil",
    "bob_c4",
    "ann@c4.test",
    "山田 3段",
    "Müller2",
    "2025年7月1日",
    "123e4567-e89b-12d3-a456-426614174000",
    "(1640)",
    "33-31",
  };
  static const char *const typos[] = { "cl", "fS", "5f", "ee4", "c9", "i4", "g0", "с4" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 3000; i++) {
    const Style *style = &styles[i % G_N_ELEMENTS (styles)];
    const char *piece = metadata[g_rand_int_range (rand, 0, G_N_ELEMENTS (metadata))];
    KzRecord record = random_game (rand, 0, g_rand_int_range (rand, 4, 80));
    g_autofree char *list = kz_record_to_list (&record);
    g_autofree char *both = g_strconcat (list, " | ", list, NULL);
    g_autofree char *text = write_game (&record, style, piece, -1, NULL);
    g_autofree char *twice = g_strconcat (text, "\n\n", text, NULL);
    g_autofree char *mistyped =
        write_game (&record, style, piece, g_rand_int_range (rand, 0, record.n_moves),
                    typos[g_rand_int_range (rand, 0, G_N_ELEMENTS (typos))]);
    Case cases[] = { { text, list },
                     { mistyped, "*! *" },
                     { strchr (style->separator, '\n') ? NULL : twice, both },
                     { NULL } };

    check_cases (cases);
  }
}

static void
write_file (const char *folder, const char *name, const void *data, gsize size)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents (path, data, size, NULL));
}

static void
test_wthor (void)
{
  guint8 games[16 + 2 * 68] = { 20,
                                25,
                                7,
                                1,
                                2,
                                [10] = 0xe8,
                                7,
                                8,
                                [16 + 2] = 1,
                                [16 + 8] = 56,
                                64,
                                [84 + 4] = 9,
                                [84 + 8] = 56,
                                11 };
  char players[16 + 2 * 20] = { [16] = 'A', [36] = 'R', 'e', 'n', '\xe9' };
  char events[16 + 26] = { [16] = 'C', 'u', 'p' };
  const char *folder = kz_test_folder ();
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "WTH_2024.wtb", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (games, sizeof games);
  g_autoptr (GBytes) short_bytes = g_bytes_new (games, sizeof games - 1);
  g_autoptr (GPtrArray) nameless = kz_read_games_of_file (bytes, file, NULL, NULL);
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *moves = kz_record_to_list (&((KzEntry *) nameless->pdata[0])->record);

  g_assert_cmpstr (moves, ==, "f5d6");
  g_assert_cmpstr (((KzEntry *) nameless->pdata[0])->title, ==, "2024");
  g_assert_nonnull (strstr (((KzEntry *) nameless->pdata[1])->error->message, "Move 2 (a1)"));

  write_file (folder, "WTHOR.JOU", players, sizeof players);
  write_file (folder, "wthor.trn", events, sizeof events);
  entries = kz_read_games_of_file (bytes, file, NULL, NULL);
  g_assert_cmpstr (((KzEntry *) entries->pdata[0])->title, ==, "René – A, Cup, 2024");
  g_assert_cmpstr (((KzEntry *) entries->pdata[1])->title, ==, "A, Cup, 2024");

  g_assert_null (kz_read_games (short_bytes, NULL, &error));
  g_assert_nonnull (strstr (error->message, "1 of its 2 games"));
}

/* Whatever a title or a message quotes of a file is short, and cannot reorder the rest. */
static void
test_quotations_are_bounded (void)
{
  static const char *const texts[] = {
    "(;GM[2]PB[#];B[fe])",
    "(;GM[#])",
    "(;GM[2]SZ[#])",
    "(;GM[2];B[#])",
    "(;GM[2]AB[#])",
    "(;GM[Othello]TY[#])",
    "[Event \"#\"]\n1. f5",
    "[Event \"a\"]\n[Variant \"#\"]\n1. f5",
    "{\"event\":\"#\",\"moves\":\"f5\"}",
    "{\"moves\":[\"f5\",\"#\"]}",
    "{\"moves\":#}",
    "{\"rule\":\"#\",\"moves\":\"1@3,3\"}",
    "f5d6 #",
    "rule: #\n1@3,3",
    "1@3,3 # 2@3,4",
  };
  g_autofree char *letters = g_strnfill (20000, 'w');
  g_autofree char *word = g_strconcat ("\u200f", letters, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GString) text = g_string_new (texts[i]);
    g_autoptr (GPtrArray) entries = NULL;
    const KzEntry *entry;
    const char *shown;

    g_string_replace (text, "#", word, 0);
    entries = read_text (text->str, NULL);
    entry = entries->pdata[0];
    shown = entry->error ? entry->error->message : entry->title ?: "";
    g_assert_cmpuint (strlen (shown), <, 300);
    g_assert_null (strstr (shown, "\u200f"));
  }
}

static void
test_limits_of_json (void)
{
  g_autoptr (GString) deep = g_string_new ("{\"moves\":");
  g_autoptr (GString) hidden = g_string_new ("{\"a\":");
  g_autoptr (GString) crowded = g_string_new ("{\"a\":[");
  g_autoptr (GString) many = g_string_new ("[");
  g_autoptr (GPtrArray) entries = NULL;

  while (deep->len < 200000)
    g_string_append_c (deep, '[');
  for (int i = 0; i < 200000; i++)
    g_string_append (hidden, "[']',");
  while (crowded->len < (gsize) 23 * 1024 * 1024)
    g_string_append (crowded, "{},");
  check_cases ((Case[]){ { deep->str, "! *too deeply" },
                         { g_string_append (hidden, "0}")->str, "! *single quotes" },
                         { g_string_append (crowded, "{}]}")->str, "! *more than 1500000 values" },
                         { NULL } });

  /* Long enough to be parsed a game at a time. */
  for (int i = 0; i < 1100; i++)
    g_string_append_printf (many, "%s{\"moves\":\"f5d6\"%1000s}", i > 0 ? "," : "", "");
  entries = read_text (many->str, NULL);
  g_assert_nonnull (((KzEntry *) entries->pdata[entries->len - 1])->error);
  g_ptr_array_unref (entries);
  entries = read_text (g_string_append_c (many, ']')->str, NULL);
  g_assert_cmpint (entries->len, ==, 1100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_data_func ("/foreign/grammars", grammars, check_cases);
  g_test_add_data_func ("/foreign/json", json, check_cases);
  g_test_add_data_func ("/foreign/positions", positions, check_cases);
  g_test_add_data_func ("/foreign/lists", lists, check_cases);
  g_test_add_func ("/foreign/export", test_export);
  g_test_add_func ("/foreign/nothing-lost-or-invented", test_nothing_lost_or_invented);
  g_test_add_func ("/foreign/wthor", test_wthor);
  g_test_add_func ("/foreign/quotations-are-bounded", test_quotations_are_bounded);
  g_test_add_func ("/foreign/limits-of-json", test_limits_of_json);
  return g_test_run ();
}
