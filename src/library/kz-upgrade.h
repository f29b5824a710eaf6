/* What earlier versions stored, as rows of today's library. */

#pragma once

#include "kz-merge.h"

/* Version 1 of the library kept a tally beside the results, since it had few of those from before.
 * Its results must come before its tallies, which add only the games that have no result. */
typedef struct {
  KzMerge *merge;
  GHashTable *results; /* how many wins, losses and draws have come, by game and opponent */
} KzUpgrade;

KzUpgrade kz_upgrade_new (KzMerge *merge);
void kz_upgrade_clear (KzUpgrade *upgrade);
void kz_upgrade_row (KzUpgrade *upgrade, KzRow *row);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KzUpgrade, kz_upgrade_clear)
