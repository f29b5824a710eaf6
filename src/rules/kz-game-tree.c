/* A node's data is the move that leads to it. Children stand in the order in which they were first
 * played. */

#include "kz-game-tree.h"

#include <glib/gi18n-lib.h>

#include "kz-error.h"
#include "kz-text.h"

static gpointer
pack (KzMove move)
{
  return GINT_TO_POINTER (move.stone * KZ_CELLS + move.cell);
}

static KzMove
move_of (const GNode *node)
{
  return (KzMove){ GPOINTER_TO_INT (node->data) / KZ_CELLS,
                   GPOINTER_TO_INT (node->data) % KZ_CELLS };
}

/* Follows the first `n_moves` of `line` as far as the tree has them, and says how far that is. */
static GNode *
descend (const KzGameTree *tree, const KzRecord *line, int n_moves, int *depth)
{
  GNode *node = tree->root;

  for (*depth = 0; *depth < n_moves; ++*depth) {
    GNode *child = g_node_find_child (node, G_TRAVERSE_ALL, pack (line->moves[*depth]));

    if (!child)
      break;
    node = child;
  }
  return node;
}

/* The line through `node`, which goes on by the newest moves. Its cursor is at `node`. */
static KzRecord
line_through (const KzGameTree *tree, GNode *node)
{
  KzRecord line = kz_record_new (tree->current.rules, &tree->current.start);

  line.n_played = g_node_depth (node) - 1;
  while (node->children)
    node = g_node_last_child (node);
  line.n_moves = g_node_depth (node) - 1;
  for (int i = line.n_moves; i-- > 0; node = node->parent)
    line.moves[i] = move_of (node);
  return line;
}

static void
remark_clear (gpointer remark)
{
  g_free (((KzRemark *) remark)->place);
  g_free (((KzRemark *) remark)->text);
}

static GArray *
new_remarks (void)
{
  GArray *remarks = g_array_new (FALSE, FALSE, sizeof (KzRemark));

  g_array_set_clear_func (remarks, remark_clear);
  return remarks;
}

static gboolean
is_resigned_at (const KzGameTree *tree, const KzRecord *line, int n_moves)
{
  g_autofree char *place =
      tree->resignation.place ? kz_record_format_moves (line, 0, n_moves) : NULL;

  return place && g_str_equal (place, tree->resignation.place);
}

/* A tree of one line. */
KzGameTree *
kz_game_tree_new (const KzRecord *record)
{
  KzGameTree *tree = g_new (KzGameTree, 1);

  *tree = (KzGameTree){ *record, g_node_new (NULL), 1, new_remarks () };
  kz_game_tree_add (tree, record, NULL);
  return tree;
}

KzGameTree *
kz_game_tree_copy (const KzGameTree *tree)
{
  KzGameTree *copy = g_memdup2 (tree, sizeof *tree);

  copy->root = g_node_copy (tree->root);
  copy->remarks = new_remarks ();
  for (guint i = 0; i < tree->remarks->len; i++) {
    KzRemark remark = g_array_index (tree->remarks, KzRemark, i);

    remark.place = g_strdup (remark.place);
    remark.text = g_strdup (remark.text);
    g_array_append_val (copy->remarks, remark);
  }
  copy->resignation.place = g_strdup (tree->resignation.place);
  return copy;
}

void
kz_game_tree_free (KzGameTree *tree)
{
  g_node_destroy (tree->root);
  g_array_unref (tree->remarks);
  g_free (tree->resignation.place);
  g_free (tree);
}

/* Adds what the tree lacks of a line with the same start. Follow it with kz_game_tree_choose (). */
gboolean
kz_game_tree_add (KzGameTree *tree, const KzRecord *line, GError **error)
{
  int depth;
  GNode *node = descend (tree, line, line->n_moves, &depth);
  gboolean branches = depth < line->n_moves && node->children;

  if (branches && tree->n_lines == KZ_MAX_LINES)
    return kz_fail (error, _ ("A game can have at most %d lines"), KZ_MAX_LINES);
  tree->n_lines += branches;
  for (; depth < line->n_moves; depth++)
    node = g_node_append_data (node, pack (line->moves[depth]));
  return TRUE;
}

/* Makes `line` the current one, with its cursor, and as far as the tree goes on from its end.
 * Returns FALSE if the tree lacks it. */
gboolean
kz_game_tree_choose (KzGameTree *tree, const KzRecord *line)
{
  int n_played = line->n_played;
  int depth;
  GNode *node = descend (tree, line, line->n_moves, &depth);

  if (depth < line->n_moves)
    return FALSE;
  tree->current = line_through (tree, node);
  tree->current.n_played = n_played;
  return TRUE;
}

/* Plays a legal move at the cursor: it follows a line that has the move, or adds one. */
gboolean
kz_game_tree_play (KzGameTree *tree, KzMove move, GError **error)
{
  KzRecord line = tree->current;
  gboolean leaves_line =
      line.n_played < line.n_moves && !kz_move_equal (line.moves[line.n_played], move);

  kz_record_play (&line, move);
  if (!kz_game_tree_add (tree, &line, error))
    return FALSE;
  tree->current = line;
  /* Whoever plays up to a resignation again means to go on. */
  if (is_resigned_at (tree, &line, line.n_played))
    g_clear_pointer (&tree->resignation.place, g_free);
  return !leaves_line || kz_game_tree_choose (tree, &line);
}

/* Whether the tree is nothing but its current line. */
gboolean
kz_game_tree_is_plain (const KzGameTree *tree)
{
  return (int) g_node_n_nodes (tree->root, G_TRAVERSE_ALL) == tree->current.n_moves + 1;
}

static void
list_leaves (const KzGameTree *tree, GNode *node, GArray *list)
{
  if (!node->children)
    g_array_append_vals (list, (KzRecord[]){ line_through (tree, node) }, 1);
  for (GNode *child = node->children; child; child = child->next)
    list_leaves (tree, child, list);
}

/* Every line, as a KzRecord. Adding them in this order makes the same tree. */
GArray *
kz_game_tree_list (const KzGameTree *tree)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (KzRecord));

  list_leaves (tree, tree->root, list);
  return list;
}

/* A KzRecord for each move that has followed the first `n_moves` of `line`, with its cursor after
 * that move. One of them is `line`, unless that ends there. */
GArray *
kz_game_tree_list_from (const KzGameTree *tree, const KzRecord *line, int n_moves)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (KzRecord));
  int depth;

  for (GNode *child = descend (tree, line, n_moves, &depth)->children; child; child = child->next) {
    KzRecord way = n_moves < line->n_moves && child->data == pack (line->moves[n_moves])
                       ? *line
                       : line_through (tree, child);

    way.n_played = n_moves + 1;
    g_array_append_val (list, way);
  }
  return list;
}

/* After the first `n_moves` of `line`. A text that is too long ends in “…”. Returns whether there
 * was anything to keep. */
gboolean
kz_game_tree_add_remark (KzGameTree *tree, const KzRecord *line, int n_moves, KzSpeaker speaker,
                         const char *text)
{
  g_autofree char *bounded = g_strstrip (kz_text_bound (
      text, speaker == KZ_SPEAKER_REASONING ? KZ_MAX_REASONING_LENGTH : KZ_MAX_REMARK_LENGTH));
  KzRemark remark;

  if (!*bounded || tree->remarks->len == KZ_MAX_REMARKS)
    return FALSE;
  remark = (KzRemark){ kz_record_format_moves (line, 0, n_moves), n_moves, speaker,
                       g_steal_pointer (&bounded) };
  g_array_append_val (tree->remarks, remark);
  return TRUE;
}

guint
kz_game_tree_count_remarks (const KzGameTree *tree, KzSpeaker speaker)
{
  guint count = 0;

  for (guint i = 0; i < tree->remarks->len; i++)
    count += g_array_index (tree->remarks, KzRemark, i).speaker == speaker;
  return count;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (*(KzRemark *const *) a)->n_moves - (*(KzRemark *const *) b)->n_moves;
}

/* Of KzRemark, which stay the tree's: all that was said along `line`, in its order. */
GPtrArray *
kz_game_tree_list_remarks (const KzGameTree *tree, const KzRecord *line)
{
  g_autofree char *moves = kz_record_format_moves (line, 0, line->n_moves);
  GPtrArray *remarks = g_ptr_array_new ();

  for (guint i = 0; i < tree->remarks->len; i++) {
    if (g_str_has_prefix (moves, g_array_index (tree->remarks, KzRemark, i).place))
      g_ptr_array_add (remarks, &g_array_index (tree->remarks, KzRemark, i));
  }
  g_ptr_array_sort (remarks, compare_places);
  return remarks;
}

/* At the cursor of `line`, in place of any earlier resignation. */
void
kz_game_tree_resign (KzGameTree *tree, const KzRecord *line, KzColor loser, int margin)
{
  g_free (tree->resignation.place);
  tree->resignation = (KzResignation){ kz_record_format_moves (line, 0, line->n_played), loser,
                                       CLAMP (margin, 1, KZ_CELLS) };
}

/* After the first `n_moves` of `line`. */
KzOutcome
kz_game_tree_get_outcome (const KzGameTree *tree, const KzRecord *line, int n_moves)
{
  KzPosition position = kz_record_position (line, n_moves);
  KzOutcome outcome = kz_outcome_of_position (line->rules, &position);

  if (!outcome.end && is_resigned_at (tree, line, n_moves)) {
    outcome.end = KZ_END_RESIGNATION;
    outcome.winner = kz_opponent (tree->resignation.loser);
    outcome.margin = tree->resignation.margin;
  }
  return outcome;
}

/* At the end of the current line, undone moves included. */
KzOutcome
kz_game_tree_get_last_outcome (const KzGameTree *tree)
{
  return kz_game_tree_get_outcome (tree, &tree->current, tree->current.n_moves);
}

static gboolean
includes (GNode *node, const GNode *part)
{
  for (const GNode *child = part->children; child; child = child->next) {
    GNode *same = g_node_find_child (node, G_TRAVERSE_ALL, child->data);

    if (!same || !includes (same, child))
      return FALSE;
  }
  return TRUE;
}

/* Whether `tree` has the rules, the start and every move of `part`. */
gboolean
kz_game_tree_includes (const KzGameTree *tree, const KzGameTree *part)
{
  return tree->current.rules == part->current.rules &&
         kz_position_equal (&tree->current.start, &part->current.start) &&
         includes (tree->root, part->root);
}
