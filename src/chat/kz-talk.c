#include "kz-talk.h"

#include "kz-pattern.h"

#define MAX_QUOTES 6
/* Of a remark that is not the latest. */
#define MAX_OLD_BYTES 240

/* Each line that holds somebody's words begins with one of these. */
#define THEIRS_EN "Your opponent said:"
#define THEIRS_JA "対戦相手の発言："
#define OWN_EN "You said earlier:"
#define OWN_JA "あなたの以前の発言："
#define WISH_EN "Your opponent wants you to talk like this:"
#define WISH_JA "対戦相手が望む話し方："

/* As one line of at most `max_bytes`. */
static char *
shorten (const char *words, gsize max_bytes)
{
  char *line = g_strstrip (g_strdelimit (g_strdup (words), "\r\n\t", ' '));

  if (strlen (line) > max_bytes)
    memcpy (g_utf8_find_prev_char (line, line + max_bytes + 1 - strlen ("…")), "…", sizeof "…");
  return line;
}

void
kz_talk_set_manner (KzTalk *self, KzManner manner, const char *wish)
{
  g_autofree char *line = shorten (wish, KZ_MAX_WISH_BYTES);

  self->manner = manner == KZ_MANNER_OWN && !*line ? KZ_MANNER_FRIENDLY : manner;
  g_strlcpy (self->wish, line, sizeof self->wish);
}

static char *
quote (const KzRemark *remark, KzColor reader, gboolean is_latest, KzLanguage language)
{
  const char *who = remark->speaker == (KzSpeaker) reader
                        ? KZ_IN_LANGUAGE (OWN_EN " ", OWN_JA)
                        : KZ_IN_LANGUAGE (THEIRS_EN " ", THEIRS_JA);
  g_autofree char *words =
      shorten (remark->text, is_latest ? KZ_MAX_QUOTES_BYTES - strlen (who) - 1 : MAX_OLD_BYTES);

  return g_strconcat (who, words, "\n", NULL);
}

/* The last that fit of the remarks from move `first` up to the cursor. */
static void
quote_remarks (KzTalk *self, const KzGameTree *tree, KzColor reader, int first, gboolean with_own,
               KzLanguage language)
{
  g_autoptr (GPtrArray) remarks = kz_game_tree_list_remarks (tree, &tree->current);
  g_autoptr (GString) quotes = g_string_new (NULL);

  for (guint i = remarks->len, n_quotes = 0; i-- > 0 && n_quotes < MAX_QUOTES;) {
    const KzRemark *remark = remarks->pdata[i];
    g_autofree char *line = NULL;

    if (remark->n_moves < first || remark->n_moves > tree->current.n_played ||
        remark->speaker > KZ_SPEAKER_BLACK || (remark->speaker == (KzSpeaker) reader && !with_own))
      continue;
    line = quote (remark, reader, n_quotes++ == 0, language);
    if (quotes->len + strlen (line) > KZ_MAX_QUOTES_BYTES)
      break;
    g_string_prepend (quotes, line);
  }
  g_strlcpy (self->quotes, quotes->str, sizeof self->quotes);
}

/* For a reader that remembers nothing: what both sides said last. */
void
kz_talk_quote_latest (KzTalk *self, const KzGameTree *tree, KzColor reader, KzLanguage language)
{
  quote_remarks (self, tree, reader, 0, TRUE, language);
}

/* For a reader with a history of its own: what the opponent has said since the reader moved. */
void
kz_talk_quote_unanswered (KzTalk *self, const KzGameTree *tree, KzColor reader, KzLanguage language)
{
  int n_played = tree->current.n_played;

  quote_remarks (self, tree, reader,
                 n_played - (kz_record_position (&tree->current, n_played).to_move == reader),
                 FALSE, language);
}

/* The quotations, and how to talk. */
void
kz_talk_append (GString *text, const KzTalk *self, KzLanguage language)
{
  g_string_append (text, self->quotes);
  if (self->manner == KZ_MANNER_OWN)
    g_string_append_printf (
        text,
        KZ_IN_LANGUAGE (
            "Your opponent reads what you say. Keep it short, in plain text.\n" WISH_EN " %s\n",
            "あなたの発言は対戦相手が読みます。装飾のない文で短く書いてください。\n" WISH_JA
            "%s\n"),
        self->wish);
  else if (self->manner == KZ_MANNER_BRIEF)
    g_string_append (
        text, KZ_IN_LANGUAGE (
                  "Your opponent reads what you say. Say one short sentence, in plain text.\n",
                  "あなたの発言は対戦相手が読みます。装飾のない短い1文だけを書いてください。\n"));
  else
    g_string_append (
        text,
        KZ_IN_LANGUAGE (
            "Your opponent reads what you say. Chat as a friend across the board would, in a sentence or two of plain text.\n",
            "あなたの発言は対戦相手が読みます。友達と話すように、装飾のない1～2文で話しかけてください。\n"));
}

/* A message may come back, pasted by mistake or echoed, and the moves that it quotes are no answer.
 */
char *
kz_talk_remove_quotes (const char *reply)
{
  static KzPattern line = { "^[> ]{0,9}(?:" THEIRS_EN "|" THEIRS_JA "|" OWN_EN "|" OWN_JA
                            "|" WISH_EN "|" WISH_JA ")[^\\n]*+\\n?" };

  return kz_pattern_replace (&line, reply, "");
}
