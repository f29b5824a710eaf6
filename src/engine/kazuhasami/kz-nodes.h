#pragma once

#include <glib.h>

/* The memory of a search tree. When it is full, the least visited branches make room. */

/* Links are places in the pool, and 0 is none. Values are for the side that moved here. */
typedef struct {
  guint32 children;
  guint32 sibling;
  guint32 visits;
  float value;
  gint16 estimate;    /* the network's, or what the branches that were cut off had found */
  guint16 cut_visits; /* the visits that went into those */
  guint8 stone;
  guint8 cell;
  guint8 width;   /* how many of the policy's moves are children, or are about to be */
  guint8 pending; /* threads that are growing the tree at or below this node */
} KzNode;

/* Estimates count in this part of a stone. */
#define KZ_ESTIMATE_ONE 256

typedef struct {
  KzNode *nodes;
  guint32 size;
  guint32 n_touched; /* memory past these is not yet resident */
  guint32 n_used;
  guint32 first_free;
  guint32 cut_below; /* visits */
} KzNodes;

void kz_nodes_init (KzNodes *pool, gsize bytes);
void kz_nodes_clear (KzNodes *pool);
void kz_nodes_adopt (KzNodes *pool, KzNode *parent, KzNode child);
void kz_nodes_promote (KzNodes *pool, KzNode *root, KzNode *node);
void kz_nodes_make_room (KzNodes *pool, KzNode *roots, int n_roots, guint32 wanted);

static inline KzNode *
kz_nodes_get (const KzNodes *pool, guint32 link)
{
  return link ? &pool->nodes[link] : NULL;
}

static inline gint16
kz_node_estimate (float value)
{
  return CLAMP (value, -100, 100) * KZ_ESTIMATE_ONE;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name takes none */
#define KZ_FOR_EACH_CHILD(child, pool, node)                                                       \
  for (KzNode *child = kz_nodes_get (pool, (node)->children); child;                               \
       child = kz_nodes_get (pool, (child)->sibling))
/* NOLINTEND(bugprone-macro-parentheses) */
