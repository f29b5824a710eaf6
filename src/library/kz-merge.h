/* Merging rows is the one way into a library: for play, a migration, an import and a repair. The
 * same rows again add nothing, and what was deleted or cleared stays so. */

#pragma once

#include "kz-row.h"

typedef struct {
  KzDatabase *db;
  gboolean only_adds; /* the deletions that rows tell of are another library's affair */

  int n_taken;   /* rows that were whole */
  int n_lost;    /* rows that were not */
  int n_added;   /* games that are new */
  int n_deleted; /* games that were left out, since the player has deleted them */
} KzMerge;

void kz_merge_row (KzMerge *merge, KzRow *row);
char *kz_merge_describe_left_out (const KzMerge *merge);
