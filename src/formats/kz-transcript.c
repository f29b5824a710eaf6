/* Plain Reversi transcripts, such as "f5d6c3", one or several to a text. */

#include "kz-transcript.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-transcript-words.h"

/* A shorter line that is only legal from the start is more likely a mistake than a new game. */
#define SHORTEST_GAME 3

static gboolean
play_word (KzDraft *draft, const KzWord *word, GError **error)
{
  char written[8] = { word->text[0] };
  gboolean over = kz_rules_is_over (draft->record.rules, &draft->position);

  for (gsize i = 1; i < sizeof written - 1 && (word->cut_off ? g_ascii_isalnum (word->text[i])
                                                             : g_ascii_isdigit (word->text[i]));
       i++)
    written[i] = word->text[i];
  if (word->cut_off)
    return kz_draft_refuse_cut_off (draft, written, error);
  if (word->after_pass && draft->record.n_moves > 0 && !over && !kz_draft_check_pass (draft, error))
    return FALSE;
  return kz_draft_play (draft, (KzMove){ 0, word->cell }, written, error);
}

/* A remark that touches the list, and names a cell that could come next, may be a move. */
static gboolean
check_remark (KzDraft *draft, const KzWord *word, GError **error)
{
  gboolean touches = draft->record.n_moves > 0 && !word[-1].remark &&
                     (!word->starts_line || !(word->after_prose || word->after_gap));
  char written[] = { word->text[0], word->text[1], '\0' };

  if (!touches || word->cell == KZ_OFF_BOARD ||
      !(draft->record.rules->legal_cells (&draft->position) & KZ_BIT (word->cell)))
    return TRUE;
  return kz_draft_refuse (
      draft, written, _ ("This may be a move or a remark: put other words on a line of their own"),
      error);
}

static gboolean
play_words (KzDraft *draft, const KzWord *word, const KzWord *end, GError **error)
{
  for (; word < end; word++) {
    if (!(word->remark ? check_remark : play_word) (draft, word, error))
      return FALSE;
  }
  return TRUE;
}

static const KzWord *
end_of_line (const KzWord *word, const KzWord *end)
{
  do
    word++;
  while (word < end && !word->starts_line);
  return word;
}

/* Whether a line that cannot go on with `game` begins another. */
static gboolean
begins_game (const KzDraft *game, const KzWord *line, const KzWord *end)
{
  gboolean apart =
      (line->after_gap && end - line > 1) || kz_rules_is_over (game->record.rules, &game->position);
  KzDraft fresh;

  kz_draft_init (&fresh, game->record.rules, NULL);
  play_words (&fresh, line, end, NULL);
  return fresh.record.n_moves >= (apart ? MIN (end - line, 2) : SHORTEST_GAME);
}

/* Whether a diagram of 64 cells that is not the standard start stands before `end`. */
static gboolean
has_other_start (const char *text, const char *end)
{
  while (text < end) {
    gsize length = strspn (text, "-XO*");
    guint64 stones[2] = { 0, 0 };

    for (gsize cell = 0; length >= KZ_CELLS && cell < KZ_CELLS; cell++) {
      if (text[cell] != '-')
        stones[text[cell] == 'O' ? KZ_WHITE : KZ_BLACK] |= KZ_BIT (cell);
    }
    if (stones[KZ_WHITE] && !kz_check_start (stones[KZ_BLACK], stones[KZ_WHITE], KZ_BLACK, NULL))
      return TRUE;
    text += MAX (length, 1);
  }
  return FALSE;
}

void
kz_transcript_read (const char *text, GPtrArray *entries)
{
  g_autoptr (GArray) words = kz_transcript_split (text);
  const KzWord *line = (const KzWord *) words->data;
  const KzWord *end;
  GError *error = NULL;
  KzDraft game;

  kz_draft_init (&game, &kz_rules_reversi, NULL);
  if (has_other_start (text, words->len ? line->text : text + strlen (text))) {
    kz_refuse_start (&error);
    kz_entries_add (entries, &game.record, NULL, error);
    return;
  }
  if (words->len == 0)
    return;

  for (end = line + words->len; line < end && entries->len <= KZ_MAX_GAMES;
       line = end_of_line (line, end)) {
    const KzWord *line_end = end_of_line (line, end);
    KzDraft longer = game;

    if (!error && play_words (&longer, line, line_end, NULL)) {
      game = longer;
      continue;
    }
    if ((error || game.record.n_moves > 0) && begins_game (&game, line, line_end)) {
      kz_entries_add (entries, &game.record, NULL, g_steal_pointer (&error));
      kz_draft_init (&game, &kz_rules_reversi, NULL);
    }
    if (!error)
      play_words (&game, line, line_end, &error);
  }
  kz_entries_add (entries, &game.record, NULL, error);
}

/* Adds the moves of `text`, all of one game, to `draft`. */
gboolean
kz_transcript_read_one (const char *text, KzDraft *draft, GError **error)
{
  g_autoptr (GArray) words = kz_transcript_split (text);
  const KzWord *first = (const KzWord *) words->data;

  return words->len == 0 || play_words (draft, first, first + words->len, error);
}
