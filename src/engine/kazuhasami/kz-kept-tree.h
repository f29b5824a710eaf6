#pragma once

#include "kz-nodes.h"
#include "kz-state.h"

/* A search tree that outlives its search. Start it zeroed, and clear its pool at the end. */
typedef struct {
  KzState state;
  KzNode root;
  KzNodes pool;
} KzKeptTree;

void kz_kept_tree_move_to (KzKeptTree *tree, const KzState *state, gsize bytes);
