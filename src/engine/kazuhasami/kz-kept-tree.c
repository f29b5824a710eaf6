#include "kz-kept-tree.h"

/* A position can come about in several ways; this finds the most visited. NULL if there is none. */
static KzNode *
find_node (const KzNodes *pool, KzNode *node, const KzState *here, const KzState *wanted)
{
  KzNode *best = NULL;

  if (kz_state_key (here) == kz_state_key (wanted))
    return node;
  KZ_FOR_EACH_CHILD (child, pool, node) {
    KzState next;

    if (wanted->numbers[child->cell] != child->stone)
      continue;
    kz_state_play (here, (KzMove){ child->stone, child->cell }, &next);

    KzNode *found = find_node (pool, child, &next, wanted);

    if (found && (!best || found->visits > best->visits))
      best = found;
  }
  return best;
}

/* Keeps only what lies below `state`, which may be nothing. A new pool takes at most `bytes`. */
void
kz_kept_tree_move_to (KzKeptTree *tree, const KzState *state, gsize bytes)
{
  KzNode *node = tree->pool.nodes && tree->state.each == state->each
                     ? find_node (&tree->pool, &tree->root, &tree->state, state)
                     : NULL;

  if (node) {
    kz_nodes_promote (&tree->pool, &tree->root, node);
  } else {
    kz_nodes_clear (&tree->pool);
    kz_nodes_init (&tree->pool, bytes);
    tree->root = (KzNode){ 0 };
  }
  tree->state = *state;
}
