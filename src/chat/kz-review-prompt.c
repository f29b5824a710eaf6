#include "kz-review-prompt.h"

#include <locale.h>

#include "kz-chat.h"
#include "kz-story.h"
#include "kz-text.h"
#include "kz-why-text.h"

#define MAX_LINE_MOVES 6
#define MAX_OTHER_MOVES 3
#define MAX_QUESTION_LENGTH 300

/* The reasons are written for the window. An English text must not take on its language. */
static char *
write_reason (const KzWhy *why, KzLanguage language)
{
  locale_t plain = language == KZ_LANGUAGE_ENGLISH ? newlocale (LC_ALL_MASK, "C", NULL) : NULL;
  locale_t before = uselocale (plain);
  char *reason = kz_why_to_text (why);

  uselocale (before);
  if (plain)
    freelocale (plain);
  return reason;
}

static void
append_stones (GString *text, const char *format, double stones)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (text, g_ascii_formatd (number, sizeof number, format, stones));
}

static void
append_line (GString *text, const char *label, const KzAppraisal *appraisal, const KzLine *line,
             KzLanguage language)
{
  KzPosition position = appraisal->position;

  g_string_append_printf (text, KZ_IN_LANGUAGE ("%s%s (", "%s%s（"), label,
                          appraisal->rules->format (line->move).text);
  append_stones (text, "%+.1f", line->score);
  g_string_append (
      text, line->exact ? KZ_IN_LANGUAGE (", exact). Expected play:", "、確定）想定手順：")
                        : KZ_IN_LANGUAGE (", estimated). Expected play:", "、推定）想定手順："));
  for (int i = 0; i < MIN (kz_line_length (line), MAX_LINE_MOVES); i++) {
    KzColor color = position.to_move;
    KzChain chain;

    appraisal->rules->apply (&position, kz_line_move (line, i), &chain);
    g_string_append_printf (text, "%s %s %s", i > 0 ? ";" : "", kz_message_color (color, language),
                            appraisal->rules->format (kz_line_move (line, i)).text);
    if (chain.n_steps > 0) {
      g_string_append (text, KZ_IN_LANGUAGE (" flips ", " 返る数"));
      kz_chat_append_turned (text, &position, kz_chain_turned (&chain));
    }
  }
  g_string_append_c (text, '\n');
}

static void
append_findings (GString *text, const KzAppraisal *appraisal, KzLanguage language)
{
  const KzLine *best = kz_appraisal_get_best (appraisal);
  KzWhy why = appraisal->has_played
                  ? kz_why_bad (appraisal->rules, &appraisal->position, &appraisal->played, best)
                  : kz_why_good (appraisal->rules, &appraisal->position, best);
  g_autofree char *reason = write_reason (&why, language);

  if (appraisal->has_played)
    append_line (text, KZ_IN_LANGUAGE ("Played: ", "実際の手："), appraisal, &appraisal->played,
                 language);
  append_line (text, KZ_IN_LANGUAGE ("Best: ", "最善手："), appraisal, best, language);
  for (int i = 1; i < MIN (appraisal->n_lines, 1 + MAX_OTHER_MOVES); i++)
    append_line (text, KZ_IN_LANGUAGE ("Another: ", "別の手："), appraisal, &appraisal->lines[i],
                 language);
  if (reason)
    g_string_append_printf (
        text, KZ_IN_LANGUAGE ("The engine's reason: %s\n", "エンジンが挙げる理由：%s\n"), reason);
}

/* `appraisal` is of the position at the cursor of `record`. `question` may be empty. */
char *
kz_review_prompt_new (const KzRecord *record, const KzAppraisal *appraisal, const char *question,
                      KzLanguage language)
{
  g_autofree char *bounded = kz_text_bound (question, MAX_QUESTION_LENGTH);
  GString *text = g_string_new (NULL);

  kz_chat_append_rules (text, record->rules, FALSE, language);
  kz_chat_append_scene (text, record, language);
  g_string_append_printf (
      text,
      KZ_IN_LANGUAGE (
          "\nI am going over a game. In this position %s was to move. A strong engine has found what follows. A move is number@row,column, and its value is the final lead in stones of the side that was to move.\n",
          "\n対局を振り返っています。この局面は%sの番でした。強いエンジンの解析結果は次のとおりです。手は 番号@行,列 で表し、評価値は手番側から見た最終的な石差です。\n"),
      kz_message_color (appraisal->position.to_move, language));
  append_findings (text, appraisal, language);
  g_string_append (
      text,
      KZ_IN_LANGUAGE (
          "\nAs a friendly teacher, explain the choice of move here in a short paragraph of plain text. Keep to these facts, invent no other line of play, and say so if they do not settle something.\n",
          "\nやさしい先生として、この局面の手の選び方を、装飾のない短い1段落で説明してください。上の事実だけに基づき、ほかの手順を作らず、わからないことはわからないと言ってください。\n"));
  if (*bounded)
    g_string_append_printf (text, KZ_IN_LANGUAGE ("My question: %s\n", "私の質問：%s\n"), bounded);
  return g_string_free (text, FALSE);
}

static void
append_verdict (GString *text, const KzAppraisal *appraisal)
{
  const KzLine *best = kz_appraisal_get_best (appraisal);
  double loss = kz_appraisal_get_loss (appraisal);
  KzWhy why = kz_why_bad (appraisal->rules, &appraisal->position, &appraisal->played, best);
  g_autofree char *reason = kz_quality_of_loss (loss) >= KZ_QUALITY_INACCURACY
                                ? write_reason (&why, KZ_LANGUAGE_ENGLISH)
                                : NULL;

  append_stones (g_string_append (text, ": value "), "%+.1f", appraisal->played.score);
  if (kz_quality_of_loss (loss) == KZ_QUALITY_BEST)
    return;
  append_stones (g_string_append (text, ", loses "), "%.1f", loss);
  g_string_append_printf (text, " against %s.", appraisal->rules->format (best->move).text);
  if (reason)
    g_string_append_printf (text, " %s", reason);
}

/* Every move with its verdict, in English. */
char *
kz_review_summary_new (const KzStudy *study)
{
  const KzRecord *record = &study->record;
  KzStory story = kz_story_of (study);
  GString *text = g_string_new (
      "A strong engine's review. A value is the expected final lead in stones of the side that moved.\n");

  for (int i = 0; i < record->n_moves; i++) {
    g_string_append_printf (
        text, "%d. %s %s", kz_record_move_number (record, i),
        kz_message_color (kz_record_position (record, i).to_move, KZ_LANGUAGE_ENGLISH),
        record->rules->format (record->moves[i]).text);
    if (kz_study_get (study, i))
      append_verdict (text, kz_study_get (study, i));
    g_string_append_c (text, '\n');
  }
  g_string_append_printf (text, "Accuracy, of 100: White %d, Black %d.\n",
                          story.sides[KZ_WHITE].accuracy, story.sides[KZ_BLACK].accuracy);
  if (story.turning_point >= 0)
    g_string_append_printf (text, "The turning point was move %d.\n",
                            kz_record_move_number (record, story.turning_point));
  return g_string_free (text, FALSE);
}
