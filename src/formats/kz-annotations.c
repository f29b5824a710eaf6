#include "kz-annotations.h"

#include <glib/gi18n-lib.h>

#include "kz-error.h"

#define MAX_NESTING 200

/* Leaves room for the breaks that are put into a long word. */
#define PIECE_LENGTH (KZ_MAX_REMARK_LENGTH * 9 / 10)

gboolean
kz_check_nesting (int depth, GError **error)
{
  return depth <= MAX_NESTING ||
         kz_fail (error, _ ("Variations can lie at most %d deep in one another"), MAX_NESTING);
}

/* As much of `text` as one remark can hold, up to a space if there is one in its second half. */
static const char *
find_piece_end (const char *text)
{
  const char *space = NULL;

  for (int n_chars = 0; *text && n_chars < PIECE_LENGTH; text = g_utf8_next_char (text)) {
    if (++n_chars > PIECE_LENGTH / 2 && g_ascii_isspace (*text))
      space = text;
  }
  return *text && space ? space : text;
}

/* After the first `n_moves` of `line`. A long comment becomes several. */
gboolean
kz_add_comment (KzGameTree *tree, const KzRecord *line, int n_moves, const char *text,
                GError **error)
{
  for (const char *end; *text; text = end) {
    g_autofree char *piece = g_strndup (text, (end = find_piece_end (text)) - text);

    if (tree->remarks->len == KZ_MAX_REMARKS)
      return kz_fail (error, _ ("A game can have at most %d comments"), KZ_MAX_REMARKS);
    kz_game_tree_add_remark (tree, line, n_moves, KZ_SPEAKER_COMMENT, piece);
  }
  return TRUE;
}
