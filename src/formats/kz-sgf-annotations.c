/* The comments and variations of a game in SGF, whose main line is known to be sound. */

#include "kz-sgf-annotations.h"

#include <glib/gi18n-lib.h>

#include "kz-annotations.h"
#include "kz-sgf-properties.h"

typedef struct {
  const char *next;
  KzGameTree *tree;
  gboolean on_main_line;
} Annotator;

/* A node's comment may have stood before its move. */
static gboolean
end_node (Annotator *self, KzSgfGame *game, GString *comment, GError **error)
{
  const KzRecord *line = &game->draft.record;
  gboolean added = kz_game_tree_add (self->tree, line, error) &&
                   kz_add_comment (self->tree, line, line->n_moves, comment->str, error);

  g_string_truncate (comment, 0);
  if (game->resigned && self->on_main_line)
    kz_game_tree_resign (self->tree, line, game->loser, 1);
  return added;
}

static void
add_paragraph (GString *comment, const char *text)
{
  g_string_append_printf (comment, "%s%s", comment->len > 0 ? "\n" : "", text);
}

/* A variation is kept as far as it can be played, and then a comment says why it stops. */
static void
annotate_property (Annotator *self, KzSgfGame *game, const char *name, GString *comment)
{
  g_autoptr (GString) value = g_string_new (NULL);
  g_autofree char *fault = NULL;
  KzColor loser;

  self->next = kz_sgf_take_value (self->next, G_MAXSIZE, value);
  if (kz_sgf_is_comment (name))
    add_paragraph (comment, value->str);
  else if (kz_sgf_find_resigner (name, value->str, &loser))
    kz_game_tree_resign (self->tree, &self->tree->current, loser, 1);
  else if (game->begun && (g_str_equal (name, "B") || g_str_equal (name, "W") ||
                           (!self->on_main_line && kz_sgf_is_setup (name))))
    kz_sgf_read_property (game, name, value->str);
  if (!game->error)
    return;
  fault =
      g_strdup_printf (_ ("A variation cannot be played on from here. %s"), game->error->message);
  add_paragraph (comment, fault);
  g_clear_error (&game->error);
  game->begun = FALSE;
}

/* Reads from a "(" to its ")". `game` stands where the branch begins. */
static gboolean
annotate_branch (Annotator *self, KzSgfGame game, int depth, GError **error)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) comment = g_string_new (NULL);
  gboolean goes_on = kz_check_nesting (depth, error);

  while (goes_on && *++self->next != ')') {
    if (g_ascii_isalpha (*self->next))
      self->next = kz_sgf_take_name (self->next, name) - 1;
    else if (*self->next == '[')
      annotate_property (self, &game, name->str, comment);
    else if (*self->next == ';' || *self->next == '(')
      goes_on = end_node (self, &game, comment, error) &&
                (*self->next == ';' || annotate_branch (self, game, depth + 1, error));
    if (*self->next == ';')
      g_string_truncate (name, 0);
  }
  goes_on = goes_on && end_node (self, &game, comment, error);
  self->on_main_line = FALSE;
  return goes_on;
}

gboolean
kz_sgf_annotate (const char *source, KzGameTree *tree, GError **error)
{
  KzSgfGame game = { .begun = TRUE };

  kz_draft_init (&game.draft, &kz_rules_reversi, &tree->current.start);
  return annotate_branch (&(Annotator){ source, tree, TRUE }, game, 0, error);
}
