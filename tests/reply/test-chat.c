#include <string.h>

#include "kz-chat.h"
#include "kz-reply.h"
#include "kz-test.h"

#define OPENING "33@3,3 32@3,4"

static const KzMove last_of_opening = { 32, KZ_CELL (3, 4) };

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

  return kz_reply_read (&kz_rules_line, position, NULL, whole);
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
  KzReply reply = kz_reply_read (&kz_rules_line, position, NULL, text);

  g_assert_cmpint (reply.result, ==, KZ_REPLY_NONE);
  g_assert_true (reply.own_prompt);

  g_string_replace (quoted, "\n", "\r\n> ", 0);
  g_assert_true (kz_reply_read (&kz_rules_line, position, NULL, quoted->str).own_prompt);
  reply = read_with_ending (position, quoted->str, answer);
  g_assert_cmpint (reply.result, ==, KZ_REPLY_MOVE);
  g_assert_true (kz_move_equal (reply.readings[0].move, move));
  g_assert_false (reply.own_prompt);

  g_assert_cmpint (kz_reply_read (&kz_rules_line, position, NULL, one_line).result, !=,
                   KZ_REPLY_MOVE);
  g_assert_cmpint (kz_reply_read (&kz_rules_line, position, NULL, wrapped).result, !=,
                   KZ_REPLY_MOVE);
}

static void
test_prompts (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int variant = 0; variant < 8; variant++) {
    const KzRules *rules = variant & 1 ? &kz_rules_each : &kz_rules_line;
    KzLanguage language = variant >> 1 & 1;
    KzPosition position = kz_test_position (rules, "");
    KzPosition before = position;
    KzMove last;

    for (int n_moves = 0; n_moves <= KZ_CELLS; n_moves++) {
      g_autofree char *message = kz_message_new (&kz_rules_line, &position, language);
      g_autofree char *prompt =
          kz_chat_prompt_new (rules, &position, n_moves ? &last : NULL, variant >= 4, language);

      assert_contains (prompt, message);
      g_assert_cmpint (strstr (prompt, "MOVE:") != NULL, ==, n_moves < KZ_CELLS);
      g_assert_cmpint (strstr (prompt, "W:11 B:20 B:60") != NULL, ==, variant >= 4);
      if (n_moves > 0)
        assert_contains (prompt, rules->format (last).text);
      /* After Undo, the prompt even shows a legal move. */
      g_assert_true (kz_reply_read (&kz_rules_line, &before, NULL, prompt).own_prompt);
      if (n_moves == KZ_CELLS)
        break;
      assert_harmless (&position, prompt, rand);
      before = position;
      last = kz_rules_random_move (rules, &position, rand);
      rules->apply (&position, last, NULL);
    }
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
    KzPosition position = kz_test_position (rules, "");
    g_autofree char *prompt = kz_chat_prompt_new (rules, &position, NULL, TRUE, variant >> 1 & 1);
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
    { OPENING, "Hello" },
  };
  g_autoptr (GHashTable) wordings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    KzPosition position = kz_test_position (&kz_rules_line, cases[i / 2][0]);
    KzReply reply = kz_reply_read (&kz_rules_line, &position, NULL, cases[i / 2][1]);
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
  KzReply reply = kz_reply_read (&kz_rules_line, &position, &last_of_opening, "MOVE: 1@2,2");

  g_assert_null (kz_chat_correction_new (&kz_rules_line, &position, &reply, KZ_LANGUAGE_ENGLISH));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chat/prompts", test_prompts);
  g_test_add_func ("/chat/worked-example", test_worked_example);
  g_test_add_func ("/chat/corrections", test_corrections);
  g_test_add_func ("/chat/no-correction", test_no_correction);
  return g_test_run ();
}
