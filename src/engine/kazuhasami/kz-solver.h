#pragma once

#include "kz-net.h"
#include "kz-survey.h"

/* Makes the line of each choice exact, in the order of the scores that they have. Obeys all of
 * `limits` but the rank and the nodes. Returns FALSE if it was stopped; the lines that it did not
 * come to stay as they were. Unless `in_full`, lines get no continuation. */
gboolean kz_solver_solve (const KzNet *net, const KzState *state, const KzLimits *limits,
                          gboolean in_full, KzSurvey *survey);
