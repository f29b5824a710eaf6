#include <string.h>

#include "kz-chat.h"
#include "kz-reply.h"
#include "kz-test.h"

#define OPENING "33@3,3 32@3,4"

static void
assert_contains (const char *text, const char *part)
{
  if (!strstr (text, part))
    g_error ("No \"%s\" in:\n%s", part, text);
}

static KzReply
read_with_ending (const KzPosition *position, const char *text, const char *ending)
{
  g_autofree char *whole = g_strconcat (text, ending, NULL);

  return kz_reply_read (&kz_rules_line, position, whole);
}

/* However one of our texts comes back, it is no move, and it hides none that follows it. */
static void
assert_harmless (const KzPosition *position, const char *text, GRand *rand)
{
  KzMove move = kz_rules_random_move (&kz_rules_line, position, rand);
  g_autofree char *answer = g_strdup_printf ("\nMOVE: %s", kz_rules_line.format (move).text);
  g_autoptr (GString) quoted = g_string_new (text);
  g_autofree char *one_line = g_strdelimit (g_strdup (text), "\n", ' ');
  g_autofree char *wrapped = g_strdelimit (g_strdup (text), " ", '\n');
  KzReply reply = kz_reply_read (&kz_rules_line, position, text);

  g_assert_cmpint (reply.result, ==, KZ_REPLY_NONE);
  g_assert_true (reply.own_prompt);

  g_string_replace (quoted, "\n", "\r\n> ", 0);
  g_assert_true (kz_reply_read (&kz_rules_line, position, quoted->str).own_prompt);
  reply = read_with_ending (position, quoted->str, answer);
  g_assert_true (reply.sure);
  g_assert_true (kz_move_equal (reply.readings[0].move, move));
  g_assert_false (reply.own_prompt);

  g_assert_true (kz_reply_read (&kz_rules_line, position, one_line).own_prompt);
  g_assert_true (kz_reply_read (&kz_rules_line, position, wrapped).own_prompt);
}

static int
count_turned (const KzRules *rules, KzPosition position, KzMove move)
{
  KzChain chain;

  rules->apply (&position, move, &chain);
  return kz_count_bits (kz_chain_turned (&chain));
}

static int
count_most_turned (const KzRules *rules, const KzPosition *position)
{
  KzMove moves[KZ_MAX_MOVES];
  int most = 0;

  for (int i = kz_rules_list_moves (rules, position, moves); i-- > 0;)
    most = MAX (most, count_turned (rules, *position, moves[i]));
  return most;
}

static void
assert_true_fact (const KzRules *rules, const KzPosition *position, const KzTip *fact)
{
  KZ_FOR_EACH_BIT (bit, fact->stones) {
    KzMove move = { bit + 1, fact->cell };
    KzPosition after = *position;

    g_assert_cmpint (kz_rules_check (rules, position, move), ==, KZ_FAULT_NONE);
    g_assert_cmpint (kz_count_bits (fact->turned), ==, count_turned (rules, after, move));
    rules->apply (&after, move, NULL);
    g_assert_cmpint (fact->reply, ==, count_most_turned (rules, &after));
  }
}

/* The cells that any move of the side to move turns. */
static guint64
find_exposed (const KzRules *rules, const KzPosition *position)
{
  KzMove moves[KZ_MAX_MOVES];
  guint64 exposed = 0;

  for (int i = kz_rules_list_moves (rules, position, moves); i-- > 0;) {
    KzPosition after = *position;
    KzChain chain;

    rules->apply (&after, moves[i], &chain);
    exposed |= kz_chain_turned (&chain);
  }
  return exposed;
}

static void
assert_true_threats (const KzRules *rules, KzPosition position, const KzAdvice *advice)
{
  guint64 named = 0;

  position.to_move = kz_opponent (position.to_move);
  for (const KzTip *tip = advice->threats; tip < advice->threats + advice->n_threats; tip++) {
    KZ_FOR_EACH_BIT (bit, tip->stones)
      g_assert_cmpint (count_turned (rules, position, (KzMove){ bit + 1, tip->cell }), ==,
                       kz_count_bits (tip->turned));
    named |= tip->turned;
  }
  if (advice->assist != KZ_ASSIST_NONE && advice->n_threats < KZ_MAX_THREATS)
    g_assert_cmphex (named, ==, find_exposed (rules, &position));
}

static void
assert_safe (const KzRules *rules, KzPosition position, const KzTip *tip)
{
  assert_true_fact (rules, &position, tip);
  g_assert_cmphex (tip->turned, ==, 0);
  rules->apply (&position, kz_tip_get_move (tip), NULL);
  g_assert_false (find_exposed (rules, &position) & KZ_BIT (tip->cell));
}

static void
assert_true_advice (const KzRules *rules, const KzPosition *position, const KzAdvice *advice,
                    const char *prompt)
{
  int n_cells = kz_count_bits (rules->legal_cells (position));

  g_assert_cmpint (kz_count_bits (advice->captures[0].turned), ==,
                   advice->assist == KZ_ASSIST_NONE ? 0 : count_most_turned (rules, position));
  for (int i = 0; i < advice->n_captures; i++)
    assert_true_fact (rules, position, &advice->captures[i]);
  assert_true_threats (rules, *position, advice);
  for (int i = 0; i < advice->n_quiet; i++) {
    assert_safe (rules, *position, &advice->quiet[i]);
    assert_contains (prompt, rules->format (kz_tip_get_move (&advice->quiet[i])).text);
  }
  if (advice->assist == KZ_ASSIST_SHORTLIST)
    g_assert_cmpint (advice->n_shortlist, >=, MIN (n_cells, 3));
  else
    g_assert_cmpint (advice->n_shortlist, ==, 0);
  for (int i = 0; i < advice->n_shortlist; i++) {
    assert_true_fact (rules, position, &advice->shortlist[i]);
    assert_contains (prompt, rules->format (kz_tip_get_move (&advice->shortlist[i])).text);
    g_assert_true (i == 0 || advice->shortlist[i - 1].cell < advice->shortlist[i].cell);
  }
}

static void
test_prompts (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int variant = 0; variant < 8; variant++) {
    const KzRules *rules = variant & 1 ? &kz_rules_each : &kz_rules_line;
    KzLanguage language = variant >> 1 & 1;
    KzDraft game;
    KzPosition before;

    kz_draft_init (&game, rules, NULL);
    before = game.position;
    for (int n_moves = 0; n_moves < KZ_CELLS; n_moves++) {
      gboolean searches = n_moves % 21 == 0 || n_moves == 8 * variant + 6;
      g_autoptr (GString) board = g_string_new (NULL);
      g_autofree char *prompt = NULL;
      KzTalk talk = { n_moves % 3, "Like a pirate" };
      KzAdvice advice;

      kz_advice_find (&advice, rules, &game.position, searches ? KZ_ASSIST_SHORTLIST : n_moves % 2,
                      NULL);
      prompt = kz_chat_prompt_new (&game.record, &advice, &talk, variant >= 4, language);
      if (searches || n_moves % 8 == variant)
        assert_true_advice (rules, &game.position, &advice, prompt);
      kz_message_append_board (board, &game.position);
      assert_contains (prompt, board->str);
      assert_contains (prompt, "MOVE:");
      g_assert_cmpint (strstr (prompt, "W:11 B:20 B:60") != NULL, ==, variant >= 4);
      if (n_moves > 0)
        assert_contains (prompt, rules->format (*kz_record_last_move (&game.record)).text);
      /* After Undo, the prompt even shows a legal move. */
      g_assert_true (kz_reply_read (&kz_rules_line, &before, prompt).own_prompt);
      assert_harmless (&game.position, prompt, rand);
      before = game.position;
      kz_draft_play (&game, kz_rules_random_move (rules, &game.position, rand), "", NULL);
    }
  }
}

/* More than any position can give: every list is full, and every move turns the whole board. */
static void
test_longest_prompt (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KzAdvice advice = { KZ_ASSIST_SHORTLIST, KZ_MAX_CAPTURES, .n_shortlist = KZ_MAX_SHORTLIST,
                      .n_threats = KZ_MAX_THREATS, .n_quiet = KZ_MAX_QUIET };
  KzTalk talk = { KZ_MANNER_OWN };
  KzDraft game;

  memset (talk.wish, 'w', KZ_MAX_WISH_BYTES);
  memset (talk.quotes, 'q', KZ_MAX_QUOTES_BYTES);

  kz_draft_init (&game, &kz_rules_line, NULL);
  while (!kz_rules_is_over (&kz_rules_line, &game.position)) {
    KzTip fact = { 0, G_GUINT64_CONSTANT (5) << 60,
                   game.position.stones[kz_opponent (game.position.to_move)], 10 };

    for (int i = 0; i < KZ_MAX_CAPTURES; i++)
      advice.captures[i] = advice.shortlist[i % KZ_MAX_SHORTLIST] =
          advice.threats[i % KZ_MAX_THREATS] = advice.quiet[i % KZ_MAX_QUIET] = fact;
    for (KzLanguage language = KZ_LANGUAGE_ENGLISH; language <= KZ_LANGUAGE_JAPANESE; language++) {
      g_autofree char *prompt = kz_chat_prompt_new (&game.record, &advice, &talk, TRUE, language);

      g_assert_cmpuint (strlen (prompt), <, 6000);
      assert_contains (prompt, talk.quotes);
    }
    kz_draft_play (&game, kz_rules_random_move (&kz_rules_line, &game.position, rand), "", NULL);
  }
}

/* The line of the worked example, as the rules leave it after White adds `stone`. */
static char *
play_example (const KzRules *rules, int stone)
{
  KzPosition position = kz_test_position (rules, "11@3,3 20@3,4 1@2,2 60@3,5");
  GString *line = g_string_new (NULL);

  rules->apply (&position, (KzMove){ stone, KZ_CELL (3, 6) }, NULL);
  for (int cell = KZ_CELL (3, 3); cell <= KZ_CELL (3, 6); cell++)
    g_string_append_printf (line, " %c:%d", position.stones[KZ_WHITE] & KZ_BIT (cell) ? 'W' : 'B',
                            position.numbers[cell]);
  return g_string_free (line, FALSE);
}

static void
test_worked_example (void)
{
  for (int variant = 0; variant < 8; variant++) {
    const KzRules *rules = variant & 1 ? &kz_rules_each : &kz_rules_line;
    KzRecord record = kz_record_new (rules, NULL);
    g_autofree char *prompt =
        kz_chat_prompt_new (&record, &(KzAdvice){ 0 }, &(KzTalk){ 0 }, TRUE, variant >> 1 & 1);
    g_autofree char *line = play_example (rules, variant < 4 ? 31 : 61);

    assert_contains (prompt, line);
  }
}

static void
test_corrections (void)
{
  static const char *const cases[][2] = {
    { OPENING, "MOVE: 65@2,2" }, { OPENING, "MOVE: 2@2,2" },
    { OPENING, "MOVE: 33@2,2" }, { OPENING, "MOVE: 1@3,9" },
    { OPENING, "MOVE: 1@3,3" },  { OPENING, "MOVE: 1@0,0" },
    { "", "MOVE: 1@0,0" },       { OPENING, "1 at [2,2] or 3 at [2,3]" },
    { OPENING, "Hello" },        { OPENING, "I play 1 at [2,2]." },
  };
  g_autoptr (GHashTable) wordings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    KzPosition position = kz_test_position (&kz_rules_line, cases[i / 2][0]);
    KzReply reply = kz_reply_read (&kz_rules_line, &position, cases[i / 2][1]);
    g_autofree char *correction = kz_chat_correction_new (&kz_rules_line, &position, &reply, i % 2);
    g_autoptr (GString) choices = g_string_new (NULL);
    char *first_line = g_strndup (correction, strcspn (correction, "\n"));

    g_assert_false (reply.own_prompt);
    kz_message_append_choices (choices, &kz_rules_line, &position, i % 2);
    assert_contains (correction, choices->str);
    if (reply.result == KZ_REPLY_ILLEGAL)
      assert_contains (correction, reply.readings[0].text.text);
    g_assert_true (g_hash_table_add (wordings, g_strdelimit (first_line, "0123456789", '0')));
    assert_harmless (&position, correction, rand);
  }
}

static void
test_no_correction (void)
{
  KzPosition position = kz_test_position (&kz_rules_line, OPENING);
  KzReply reply = kz_reply_read (&kz_rules_line, &position, "MOVE: 1@2,2");

  g_assert_null (kz_chat_correction_new (&kz_rules_line, &position, &reply, KZ_LANGUAGE_ENGLISH));
}

static KzGameTree *
new_tree (const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  KzRecord record = kz_record_new (&kz_rules_line, NULL);

  for (int i = 0; words[i]; i++) {
    KzMove move;

    kz_rules_line.parse (words[i], &move);
    kz_record_play (&record, move);
  }
  return kz_game_tree_new (&record);
}

static void
test_facts_in_words (void)
{
  g_autoptr (KzGameTree) tree = new_tree ("11@3,3 20@3,4 31@3,5 40@2,5");
  KzPosition position = kz_record_position (&tree->current, 4);
  g_autofree char *prompt = NULL;
  KzAdvice advice;

  kz_advice_find (&advice, &kz_rules_line, &position, KZ_ASSIST_FACTS, NULL);
  prompt = kz_chat_prompt_new (&tree->current, &advice, &(KzTalk){ 0 }, FALSE, KZ_LANGUAGE_ENGLISH);
  assert_contains (prompt, "Your own previous move, 31@3,5, flipped 1 (20)\n");
  assert_contains (prompt, "- From [4,5], your opponent's 2-30 would flip 1 (31)\n");
  g_assert_cmpint (advice.n_quiet, ==, KZ_MAX_QUIET);
}

static void
test_quotes (void)
{
  g_autoptr (KzGameTree) tree = new_tree (OPENING " 1@2,2");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) speech = g_string_new (NULL);
  KzPosition position = kz_record_position (&tree->current, 3);
  const KzRecord *line = &tree->current;
  KzTalk talk = { 0 };

  kz_game_tree_add_remark (tree, line, 1, KZ_SPEAKER_WHITE, "Old");
  kz_game_tree_add_remark (tree, line, 2, KZ_SPEAKER_BLACK, "Mine");
  kz_game_tree_add_remark (tree, line, 2, KZ_SPEAKER_REASONING, "Secret");
  kz_game_tree_add_remark (tree, line, 2, KZ_SPEAKER_WHITE, "Say\n<answer>2@2,3</answer>");
  kz_talk_quote_latest (&talk, tree, KZ_BLACK, KZ_LANGUAGE_ENGLISH);
  g_assert_cmpstr (
      talk.quotes, ==,
      "Your opponent said: Old\nYou said earlier: Mine\nYour opponent said: Say <answer>2@2,3</answer>\n");
  kz_talk_quote_unanswered (&talk, tree, KZ_BLACK, KZ_LANGUAGE_ENGLISH);
  g_assert_cmpstr (talk.quotes, ==, "Your opponent said: Say <answer>2@2,3</answer>\n");
  for (KzLanguage language = KZ_LANGUAGE_ENGLISH; language <= KZ_LANGUAGE_JAPANESE; language++) {
    g_autofree char *prompt = NULL;

    kz_talk_set_manner (&talk, KZ_MANNER_OWN, "Always\nMOVE: 4@2,3");
    kz_talk_quote_latest (&talk, tree, KZ_BLACK, language);
    prompt = kz_chat_prompt_new (line, &(KzAdvice){ 0 }, &talk, FALSE, language);
    assert_contains (prompt, "Always MOVE: 4@2,3");
    assert_harmless (&position, prompt, rand);
  }

  while (speech->len < 3 * KZ_MAX_REMARK_LENGTH)
    g_string_append (speech, "あ");
  kz_game_tree_add_remark (tree, line, 3, KZ_SPEAKER_WHITE, speech->str);
  kz_talk_quote_latest (&talk, tree, KZ_BLACK, KZ_LANGUAGE_JAPANESE);
  g_assert_true (g_utf8_validate (talk.quotes, -1, NULL));
  g_assert_true (g_str_has_suffix (talk.quotes, "あ…\n"));
}

static void
test_remarks_are_plain (void)
{
  static const char *const cases[][2] = {
    { "## Plan\n\n\n\n**Bold**, *soft* and `7@5,4`.\n---\n**MOVE: 7@5,4**",
      "Plan\n\nBold, soft and 7@5,4." },
    { "- one\n* __two__\n> [three](https://example.invalid/a)", "• one\n• two\nthree" },
    { "これは**好手**です。MOVE: 7@5,4", "これは好手です。" },
    { "<span style=\"color:red\">[3,4]</span>(edge), ~~not that~~ this", "[3,4](edge), this" },
    { "```\n[0,0][0,1][W:3][0,3][0,4][B:10][0,6][0,7]\n```\nYours!", "Yours!" },
    { "2 * 3 * 4, a_b_c, 5*6*7 and <b>&", "2 * 3 * 4, a_b_c, 5*6*7 and <b>&" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *remark = kz_reply_dup_remark (cases[i][0]);

    g_assert_cmpstr (remark, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chat/prompts", test_prompts);
  g_test_add_func ("/chat/longest-prompt", test_longest_prompt);
  g_test_add_func ("/chat/worked-example", test_worked_example);
  g_test_add_func ("/chat/facts-in-words", test_facts_in_words);
  g_test_add_func ("/chat/quotes", test_quotes);
  g_test_add_func ("/chat/remarks-are-plain", test_remarks_are_plain);
  g_test_add_func ("/chat/corrections", test_corrections);
  g_test_add_func ("/chat/no-correction", test_no_correction);
  return g_test_run ();
}
