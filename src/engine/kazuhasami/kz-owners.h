#pragma once

#include "kz-rules.h"

/* The network's guess at who will end with each cell: 1 for the side to move, -1 for the other,
 * and 0 where it cannot tell. The game must not be over. */
void kz_kazuhasami_guess_owners (const KzRules *rules, const KzPosition *position,
                                 float owners[KZ_CELLS]);
