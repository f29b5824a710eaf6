#pragma once

#include "kz-net.h"
#include "kz-search.h"

/* Obeys all of `limits` but the level. Returns FALSE, and only adds to the verdict's nodes, if it
 * was stopped. */
gboolean kz_solver_solve (const KzNet *net, const KzState *state, const KzLimits *limits,
                          KzVerdict *verdict);
