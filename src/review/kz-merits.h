#pragma once

#include "kz-outline.h"

/* The weightiest thing that `best` does and `other` does not, if it weighs over `least`. It does
 * not just repeat `fault`, which is that of `other`. */
KzFact kz_find_merit (const KzOutline *best, const KzOutline *other, const KzFact *fault,
                      double least);
