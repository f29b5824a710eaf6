/* Plain Reversi transcripts, such as "f5d6c3", one or several to a text. */

#include "kz-transcript.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-fields.h"
#include "kz-layout.h"
#include "kz-pattern.h"
#include "kz-text.h"
#include "kz-transcript-words.h"

/* A shorter line that is only legal from the start is more likely a mistake than a new game. */
#define SHORTEST_GAME 3

static gboolean
play_word (KzDraft *draft, const KzWord *word, GError **error)
{
  gboolean over = kz_rules_is_over (draft->record.rules, &draft->position);
  const char *end = g_utf8_next_char (word->text);
  char written[12] = { 0 };

  /* Before a game and after it, no move can be missing. */
  if (word->odd && (over || (draft->record.n_moves == 0 && !word->cut_off)))
    return TRUE;
  while (end - word->text < 7 && (word->cut_off ? g_ascii_isalnum (*end) : g_ascii_isdigit (*end)))
    end++;
  memcpy (written, word->text, end - word->text);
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
  gboolean touches = draft->record.n_moves > 0 && word->after_list &&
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

/* A game that is being read, a line at a time. */
typedef struct {
  KzDraft draft;
  const KzWord *first_line; /* NULL until it has one */
  int n_lines;
  GError *error;
} Game;

/* Whether the line has words beside a list that is not one numbered move or pair of a game. */
static gboolean
is_named (const KzWord *line, const KzWord *end)
{
  return line->in_prose && !line->remark && (!line->numbered || (end - line > 1 && line[1].glued));
}

/* Whether a line begins another game. `continues` tells whether it could go on with this one. */
static gboolean
begins_game (const Game *game, const KzWord *line, const KzWord *end, gboolean continues)
{
  gboolean in_column = game->n_lines == 1 && is_named (line, end) &&
                       is_named (game->first_line, end_of_line (game->first_line, line));
  gboolean apart = (line->after_gap && end - line > 1) ||
                   kz_rules_is_over (&kz_rules_reversi, &game->draft.position) ||
                   (game->n_lines == 1 && end - line > 1 && line[1].glued);
  gboolean legal;
  KzDraft fresh;

  if (game->n_lines == 0 || (continues && !in_column))
    return FALSE;
  kz_draft_init (&fresh, &kz_rules_reversi, NULL);
  legal = play_words (&fresh, line, end, NULL);
  if (in_column)
    return legal || (!continues && fresh.record.n_moves > 0);
  return fresh.record.n_moves >= (apart ? MIN (end - line, 2) : SHORTEST_GAME);
}

/* What stands beside the moves on a game's first line. */
static void
set_title (KzEntry *entry, const char *text, const KzWord *word)
{
  static KzPattern moves = { "(?<![a-z0-9])(?:[a-h][1-8](?:pa|--)?)++(?![a-z0-9])[ ,]*+|~" };
  g_autofree char *line = NULL;
  g_autofree char *name = NULL;
  const char *start = word->text;

  if (!word->in_prose)
    return;
  while (start > text && start[-1] != '\n')
    start--;
  line = g_strndup (start, strcspn (start, "\n"));
  name = kz_pattern_replace (&moves, line, "");
  kz_entry_set_caption (entry, (KzCaption){ .event = g_strstrip (name) });
}

static void
end_game (Game *game, const char *text, GPtrArray *entries)
{
  if (game->n_lines > 0)
    set_title (kz_entries_add (entries, &game->draft.record, game->error), text, game->first_line);
  *game = (Game){ 0 };
  kz_draft_init (&game->draft, &kz_rules_reversi, NULL);
}

static char *
prepare (const char *folded)
{
  g_autofree char *text = g_strdup (folded);

  kz_fields_blot (text);
  return kz_layout_undo (text);
}

/* `folded` comes from kz_text_fold (). */
void
kz_transcript_read (const char *folded, GPtrArray *entries)
{
  g_autofree char *text = prepare (folded);
  g_autoptr (GArray) words = kz_transcript_split (text, FALSE);
  const KzWord *line = (const KzWord *) words->data;
  const KzWord *end = line ? line + words->len : NULL;
  Game game = { 0 };

  kz_draft_init (&game.draft, &kz_rules_reversi, NULL);
  for (; line != end && !kz_entries_are_full (entries); line = end_of_line (line, end)) {
    const KzWord *line_end = end_of_line (line, end);
    KzDraft longer = game.draft;
    gboolean continues = !game.error && play_words (&longer, line, line_end, NULL);

    if (continues && longer.record.n_moves == game.draft.record.n_moves)
      continue;
    if (begins_game (&game, line, line_end, continues)) {
      end_game (&game, text, entries);
      continues = FALSE;
    }
    if (continues)
      game.draft = longer;
    else if (!game.error)
      play_words (&game.draft, line, line_end, &game.error);
    if (game.n_lines++ == 0)
      game.first_line = line;
  }
  end_game (&game, text, entries);
}

/* Reads any list that stands outside the games of a file in another format. */
void
kz_transcript_read_stray (const char *start, const char *end, GPtrArray *entries)
{
  static KzPattern list = { "(?<![a-z0-9])(?:[a-h][1-8][ ,.0-9\\n]{0,6}){3}" };
  g_autofree char *text = g_strndup (start, end - start);
  g_autofree char *folded = kz_text_fold (text);

  if (kz_pattern_match (&list, folded, NULL))
    kz_transcript_read (folded, entries);
}

/* Adds the moves of `folded`, all of one game, to `draft`. */
gboolean
kz_transcript_read_one (const char *folded, KzDraft *draft, GError **error)
{
  g_autofree char *text = prepare (folded);
  g_autoptr (GArray) words = kz_transcript_split (text, TRUE);
  const KzWord *first = (const KzWord *) words->data;

  return words->len == 0 || play_words (draft, first, first + words->len, error);
}
