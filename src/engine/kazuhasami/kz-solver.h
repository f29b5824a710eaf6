#pragma once

#include "kz-engine.h"
#include "kz-net.h"

/* Obeys all of `limits` but the level. Returns FALSE, and only adds to the verdict's nodes, if it
 * was stopped. */
gboolean kz_solver_solve (const KzNet *net, const KzState *state, const KzLimits *limits,
                          KzVerdict *verdict);
