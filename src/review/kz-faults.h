#pragma once

#include "kz-outline.h"

/* The weightiest thing that `played` gives away and `best` does not, if it weighs over `least`. */
KzFact kz_find_fault (const KzOutline *played, const KzOutline *best, double least);
