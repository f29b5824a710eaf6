#pragma once

#include "kz-net.h"
#include "kz-search.h"

/* Estimates the best move, and the rival's score. Obeys all of `limits` but the level, and stops at
 * about `max_nodes`. There is always a verdict, however soon it is stopped. */
KzVerdict kz_tree_search (const KzNet *net, const KzState *state, const KzLimits *limits,
                          int max_nodes);
