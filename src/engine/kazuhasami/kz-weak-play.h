#pragma once

#include "kz-net.h"
#include "kz-search.h"

/* How many there are under the state's rule. */
int kz_count_weak_ranks (const KzState *state);

/* The move of a weak rank, counted from 1. */
KzVerdict kz_weak_play (const KzNet *net, const KzState *state, int rank, guint32 seed);
