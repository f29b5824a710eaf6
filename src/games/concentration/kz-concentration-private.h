#pragma once

#include "concentration/kz-concentration.h"

/* Each deck is this many of each of 1 to 7, and two more cards. */
#define KZ_CARDS_PER_NUMBER 4

GRand *kz_concentration_draw (KzConcentration *self);
void kz_concentration_count_faces (const KzConcentration *self, guint32 places,
                                   int counts[KZ_FACES]);
