#pragma once

#include "kz-net.h"
#include "kz-search.h"

KzSearchFunc kz_kazuhasami_choose;
KzAnalyseFunc kz_kazuhasami_analyse;
KzPonderFunc kz_kazuhasami_ponder;

/* Exact. Ignores the rank, the nodes and the deadline. */
KzSearchFunc kz_kazuhasami_solve;

/* Like kz_kazuhasami_choose (), with another network than the shipped one. */
KzVerdict kz_kazuhasami_choose_with (const KzNet *net, const KzState *state,
                                     const KzLimits *limits);
