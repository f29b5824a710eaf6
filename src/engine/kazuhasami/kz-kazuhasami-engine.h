#pragma once

#include "kz-search.h"

/* Levels 1 to 5, or full strength until limits->deadline on limits->threads. */
KzSearchFunc kz_kazuhasami_choose;

/* Exact. Ignores the level and the deadline. */
KzSearchFunc kz_kazuhasami_solve;
