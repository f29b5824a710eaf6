#pragma once

#include "kz-net.h"
#include "kz-search.h"

#define KZ_WEAK_RANKS 12

/* The move of a weak rank, from 1 to KZ_WEAK_RANKS. */
KzVerdict kz_weak_play (const KzNet *net, const KzState *state, int rank, guint32 seed);
