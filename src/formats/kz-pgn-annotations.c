/* The comments and variations among the moves of a game in PGN. People put prose in brackets too,
 * so whatever is no legal variation is kept as a comment. */

#include "kz-pgn-annotations.h"

#include <string.h>

#include "kz-annotations.h"
#include "kz-pattern.h"
#include "kz-text.h"
#include "kz-transcript.h"

#define LINE_ENDS "\r\n"

typedef struct {
  const char *next;
  KzGameTree *tree;
} Annotator;

/* `p` is not the start of its text. */
gboolean
kz_pgn_starts_comment (const char *p)
{
  return *p == '{' || *p == ';' || (*p == '%' && strchr (LINE_ENDS, p[-1]));
}

/* The character that ends the comment at `p`. */
const char *
kz_pgn_find_comment_end (const char *p)
{
  return p + strcspn (p, *p == '{' ? "}" : LINE_ENDS);
}

/* Past the comment or the character at `p`. */
static const char *
skip (const char *p)
{
  p = kz_pgn_starts_comment (p) ? kz_pgn_find_comment_end (p) : p;
  return *p ? p + 1 : p;
}

/* The ")" of the variation that `p` is in. */
static const char *
find_variation_end (const char *p)
{
  for (int depth = 0; *p && (*p != ')' || depth > 0); p = skip (p))
    depth += (*p == '(') - (*p == ')');
  return p;
}

/* Line ends only wrap the file. */
static gboolean
add_comment (Annotator *self, const KzRecord *line, int n_moves, const char *start, const char *end,
             GError **error)
{
  static KzPattern gap = { "[ \t\r\n]++" };
  g_autofree char *written = g_strndup (start, end - start);
  g_autofree char *text = kz_pattern_replace (&gap, written, " ");

  return kz_add_comment (self->tree, line, n_moves, text, error);
}

/* Takes the text up to the next comment or bracket. */
static char *
take_moves (Annotator *self)
{
  const char *start = self->next;
  g_autofree char *written = NULL;

  while (!strchr ("()", *self->next) && !kz_pgn_starts_comment (self->next))
    self->next++;
  written = g_strndup (start, self->next - start);
  return kz_text_fold (written);
}

/* Changes `draft` only if all of `moves` can be played. */
static gboolean
play (KzDraft *draft, const char *moves)
{
  KzDraft longer = *draft;
  gboolean legal = kz_transcript_read_one (moves, &longer, NULL);

  if (legal)
    *draft = longer;
  return legal;
}

static gboolean
has_prose (const char *moves)
{
  static KzPattern not_prose = { "[a-h][1-8]|pass|pa|pp|ps|[-+=/*!?$@.,0-9 \n]++" };
  g_autofree char *rest = kz_pattern_replace (&not_prose, moves, "");

  return *rest != '\0';
}

static KzDraft
go_to (const KzRecord *line, int n_moves)
{
  KzDraft draft = { *line, kz_record_position (line, n_moves) };

  draft.record.n_played = draft.record.n_moves = n_moves;
  return draft;
}

/* A variation replaces the last move of `parent`, or else goes on after it. Returns how many moves
 * lie before it, or -1. */
static int
branch_off (const KzRecord *parent, const char *moves, KzDraft *draft)
{
  for (int n_moves = MAX (parent->n_moves - 1, 0); n_moves <= parent->n_moves; n_moves++) {
    *draft = go_to (parent, n_moves);
    if (play (draft, moves) && draft->record.n_moves > n_moves)
      return n_moves;
  }
  return -1;
}

static gboolean read_variation (Annotator *self, const KzRecord *parent, int depth, GError **error);

/* A comment, or a variation, after the last move of `line`. */
static gboolean
read_aside (Annotator *self, const KzRecord *line, int depth, GError **error)
{
  const char *start = self->next + 1;
  gboolean read;

  if (*self->next == '(') {
    self->next++;
    read = kz_check_nesting (depth + 1, error) && read_variation (self, line, depth + 1, error);
  } else {
    self->next = kz_pgn_find_comment_end (self->next);
    read = add_comment (self, line, line->n_moves, start, self->next, error);
  }
  self->next += *self->next != '\0';
  return read;
}

static gboolean
keep_rest_as_comment (Annotator *self, const KzRecord *line, const char *rest, GError **error)
{
  self->next = find_variation_end (rest);
  return add_comment (self, line, line->n_moves, rest, self->next, error);
}

/* Comments before a variation's first move are about that move. */
static gboolean
read_preface (Annotator *self, const char *p, const KzRecord *line, int n_moves, GError **error)
{
  for (; g_ascii_isspace (*p) || kz_pgn_starts_comment (p); p = skip (p)) {
    if (kz_pgn_starts_comment (p) &&
        !add_comment (self, line, n_moves, p + 1, kz_pgn_find_comment_end (p), error))
      return FALSE;
  }
  return TRUE;
}

/* Reads up to the ")" that closes it. */
static gboolean
read_variation (Annotator *self, const KzRecord *parent, int depth, GError **error)
{
  const char *start = self->next;
  g_autofree char *opening = NULL;
  KzDraft draft;
  int n_before;

  while (g_ascii_isspace (*self->next) || kz_pgn_starts_comment (self->next))
    self->next = skip (self->next);
  opening = take_moves (self);
  if (has_prose (opening) || (n_before = branch_off (parent, opening, &draft)) < 0)
    return keep_rest_as_comment (self, parent, start, error);
  if (!read_preface (self, start, &draft.record, n_before + 1, error))
    return FALSE;
  while (kz_game_tree_add (self->tree, &draft.record, error)) {
    const char *rest = self->next;
    g_autofree char *moves = take_moves (self);

    if (*rest == ')' || *rest == '\0')
      return TRUE;
    if (has_prose (moves) || !play (&draft, moves))
      return keep_rest_as_comment (self, &draft.record, rest, error);
    if (self->next == rest && !read_aside (self, &draft.record, depth, error))
      break;
  }
  return FALSE;
}

/* `movetext` follows the tags of the game whose main line `tree` has. */
gboolean
kz_pgn_read_annotations (const char *movetext, KzGameTree *tree, GError **error)
{
  Annotator self = { movetext, tree };
  KzDraft draft = go_to (&tree->current, 0);

  while (*self.next) {
    g_autofree char *moves = take_moves (&self);
    KzDraft longer = draft;

    if (play (&longer, moves) && kz_record_begins_with (&tree->current, &longer.record))
      draft = longer;
    if (*self.next == ')')
      self.next++;
    else if (*self.next && !read_aside (&self, &draft.record, 0, error))
      return FALSE;
  }
  return TRUE;
}
