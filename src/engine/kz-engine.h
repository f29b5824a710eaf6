#pragma once

#include "kz-search.h"

/* How long the top level thinks. */
#define KZ_TOP_LEVEL_MS 1800

KzLimits kz_limits_for_time (int milliseconds);
KzLimits kz_limits_for_level (int level);

/* The searches of whichever game `rules` describes. */
KzSearchFunc kz_engine_choose;
KzSearchFunc kz_engine_solve;
