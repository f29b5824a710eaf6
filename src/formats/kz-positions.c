/* Texts with Reversi boards in them: problems, games from another start, and illustrated games. */

#include "kz-positions.h"

#include <string.h>

#include "kz-pattern.h"
#include "kz-transcript.h"

#define DIAGRAM(index) (&g_array_index (diagrams, KzDiagram, index))

static gboolean
play_from (KzDraft *draft, KzPosition start, KzColor side, const char *moves, GError **error)
{
  start.to_move = side;
  return kz_draft_start (draft, start, error) && kz_transcript_read_one (moves, draft, error);
}

/* With no word on it, the side to move is the only one with which the game makes sense. */
static KzDiagram
infer_side (KzDiagram diagram, const char *moves)
{
  KzDraft drafts[2];
  gboolean fits[2];
  KzPosition standard;

  kz_rules_reversi.start (&standard);
  for (KzColor side = KZ_WHITE; side <= KZ_BLACK; side++)
    fits[side] = play_from (&drafts[side], diagram.position, side, moves, NULL) &&
                 drafts[side].record.start.to_move == side;
  diagram.position.to_move = fits[KZ_WHITE] && !fits[KZ_BLACK] ? KZ_WHITE : KZ_BLACK;
  diagram.has_side =
      !fits[KZ_WHITE] || !fits[KZ_BLACK] || kz_position_equal (&diagram.position, &standard);
  return diagram;
}

/* Adds the one game that `moves`, which may be none, play from `start`. */
void
kz_position_read_game (const KzDiagram *start, const char *moves, GPtrArray *entries)
{
  KzDiagram diagram = start->has_side || start->broken ? *start : infer_side (*start, moves);
  KzDraft draft = { .record.rules = &kz_rules_reversi };
  GError *error = NULL;

  if (kz_diagram_check (&diagram, TRUE, &error))
    play_from (&draft, diagram.position, diagram.position.to_move, moves, &error);
  kz_entries_add (entries, &draft.record, error)->opens_with_pass =
      draft.record.start.to_move != diagram.position.to_move;
}

static gboolean
shows (const KzDiagram *diagram, const KzRecord *record)
{
  KzPosition position = record->start;

  for (int i = 0; !diagram->broken; i++) {
    if (memcmp (position.stones, diagram->position.stones, sizeof position.stones) == 0)
      return i > 0 || !diagram->has_side || diagram->position.to_move == position.to_move;
    if (i == record->n_moves)
      break;
    record->rules->apply (&position, record->moves[i], NULL);
  }
  return FALSE;
}

/* Reads a text whose boards only show positions of its games. Returns whether it is one. */
static gboolean
read_illustrated (const char *text, GArray *diagrams, GPtrArray *entries)
{
  g_autofree char *words = g_strdup (text);
  g_autoptr (GPtrArray) games = kz_entries_new ();
  guint n_shown = 0;

  for (guint i = 0; i < diagrams->len; i++)
    memset (words + DIAGRAM (i)->start, '~', DIAGRAM (i)->end - DIAGRAM (i)->start);
  kz_transcript_read (words, games);
  for (guint i = 0; i < games->len; i++) {
    const KzEntry *game = games->pdata[i];

    while (!game->error && game->record.n_moves > 0 && n_shown < diagrams->len &&
           shows (DIAGRAM (n_shown), &game->record))
      n_shown++;
  }
  if (n_shown == diagrams->len)
    g_ptr_array_extend_and_steal (entries, g_steal_pointer (&games));
  return games == NULL;
}

/* Returns FALSE if the text has no board. */
gboolean
kz_positions_read (const char *folded, GPtrArray *entries)
{
  /* An .obf line goes on with the score of each move, and then perhaps a comment. */
  static KzPattern scores = { "(?:[a-h][1-8]|pa|ps) ?: ?[-+]?[0-9]++(?:\\.[0-9]+)?|%.*" };
  g_autofree char *text = kz_diagram_fold (folded);
  g_autoptr (GArray) diagrams = kz_diagrams_find (text);

  if (diagrams->len == 0 || read_illustrated (text, diagrams, entries))
    return diagrams->len > 0;
  kz_transcript_read_stray (text, text + DIAGRAM (0)->start, entries);
  for (guint i = 0; i < diagrams->len && !kz_entries_are_full (entries); i++) {
    const char *rest = text + DIAGRAM (i)->end;
    g_autofree char *after = i + 1 < diagrams->len
                                 ? g_strndup (rest, DIAGRAM (i + 1)->start - DIAGRAM (i)->end)
                                 : g_strdup (rest);
    g_autofree char *moves = kz_pattern_replace (&scores, after, "");

    kz_position_read_game (DIAGRAM (i), moves, entries);
  }
  return TRUE;
}
