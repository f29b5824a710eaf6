#pragma once

#include "kz-kept-tree.h"
#include "kz-net.h"
#include "kz-survey.h"

/* Estimates the line of each choice that has no exact one, in a tree of at most `bytes`. Obeys all
 * of `limits` but the rank. There are always lines, however soon it is stopped. With `varied`, the
 * seed sways the choice in the opening. */
void kz_tree_search (const KzNet *net, const KzState *state, const KzLimits *limits, gsize bytes,
                     gboolean varied, KzSurvey *survey);

/* The same for the position of `kept`, going on from what it holds. The one choice is any move. */
void kz_tree_search_on (const KzNet *net, KzKeptTree *kept, const KzLimits *limits,
                        KzSurvey *survey);
