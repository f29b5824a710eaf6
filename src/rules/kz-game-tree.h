#pragma once

#include "kz-record.h"

#define KZ_MAX_LINES 10000
#define KZ_MAX_REMARK_LENGTH 2000

/* A game as a tree of lines. Nothing is ever taken out of it. Read any field, but write only
 * `current.n_played`. */
typedef struct {
  KzRecord current; /* with the cursor; it ends at a leaf, unless moves were tried from its end */
  GNode *root;
  int n_lines;
  GHashTable *remarks; /* what was said with a move, by the text of the moves up to it */
} KzGameTree;

KzGameTree *kz_game_tree_new (const KzRecord *record);
KzGameTree *kz_game_tree_copy (const KzGameTree *tree);
void kz_game_tree_free (KzGameTree *tree);
gboolean kz_game_tree_add (KzGameTree *tree, const KzRecord *line, GError **error);
gboolean kz_game_tree_choose (KzGameTree *tree, const KzRecord *line);
gboolean kz_game_tree_play (KzGameTree *tree, KzMove move, GError **error);
gboolean kz_game_tree_is_plain (const KzGameTree *tree);
GArray *kz_game_tree_list (const KzGameTree *tree);
GArray *kz_game_tree_list_from (const KzGameTree *tree, int n_moves);
void kz_game_tree_set_remark (KzGameTree *tree, const KzRecord *line, int n_moves,
                              const char *remark);
const char *kz_game_tree_get_remark (const KzGameTree *tree, const KzRecord *line, int n_moves);
gboolean kz_game_tree_includes (const KzGameTree *tree, const KzGameTree *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzGameTree, kz_game_tree_free)
