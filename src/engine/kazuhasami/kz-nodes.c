#include "kz-nodes.h"

/* Making room frees at least this part of the pool, so that it is seldom done. */
#define FREED_PART 3

void
kz_nodes_init (KzNodes *pool, gsize bytes)
{
  *pool = (KzNodes){ g_malloc (bytes), bytes / sizeof (KzNode), .n_touched = 1, .n_used = 1 };
}

void
kz_nodes_clear (KzNodes *pool)
{
  g_clear_pointer (&pool->nodes, g_free);
}

/* There must be room. */
void
kz_nodes_adopt (KzNodes *pool, KzNode *parent, KzNode child)
{
  guint32 place = pool->first_free;

  if (place)
    pool->first_free = pool->nodes[place].sibling;
  else
    place = pool->n_touched++;
  pool->n_used++;
  child.sibling = parent->children;
  parent->children = place;
  pool->nodes[place] = child;
}

static void
free_children (KzNodes *pool, KzNode *node)
{
  while (node->children) {
    guint32 place = node->children;
    KzNode *child = &pool->nodes[place];

    free_children (pool, child);
    node->children = child->sibling;
    child->sibling = pool->first_free;
    pool->first_free = place;
    pool->n_used--;
  }
}

/* Makes `node`, which is `root` or is below it, the root, and frees the rest. */
void
kz_nodes_promote (KzNodes *pool, KzNode *root, KzNode *node)
{
  KzNode kept = *node;

  node->children = 0;
  free_children (pool, root);
  *root = kept;
  pool->cut_below = 0;
}

/* A node that loses its branches keeps what they found, and that counts for as many visits. */
static void
cut_small_branches (KzNodes *pool, const KzNode *parent)
{
  KZ_FOR_EACH_CHILD (node, pool, parent) {
    if (!node->children)
      continue;
    if (node->pending || node->visits - node->cut_visits >= pool->cut_below) {
      cut_small_branches (pool, node);
      continue;
    }
    free_children (pool, node);
    node->estimate = kz_node_estimate (node->value);
    node->visits = node->cut_visits = MIN (node->visits, G_MAXUINT16);
    node->width = 0;
  }
}

/* Leaves room for `wanted` nodes, which must be a small part of the pool. */
void
kz_nodes_make_room (KzNodes *pool, KzNode *roots, int n_roots, guint32 wanted)
{
  if (pool->n_used + wanted <= pool->size)
    return;
  pool->cut_below = MAX (pool->cut_below, 2);
  for (;; pool->cut_below *= 2) {
    for (int i = 0; i < n_roots; i++)
      cut_small_branches (pool, &roots[i]);
    if (pool->n_used <= pool->size - pool->size / FREED_PART)
      return;
  }
}
