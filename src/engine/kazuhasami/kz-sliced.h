#pragma once

#include "kz-state.h"
#include "kz-vectors.h"

/* Judges endings of four empty cells by playing out all ways to finish each, all at once, on one
 * bit plane for each cell. */

#define KZ_SLICED_EMPTIES 4
#define KZ_SLICED_BATCH 16

/* The endings of a batch follow from one position, their source, with this many empty cells. */
#define KZ_SOURCE_EMPTIES 6

typedef struct KzSliced KzSliced;

KzSliced *kz_sliced_new (KzVectors vectors);
void kz_sliced_free (KzSliced *sliced);
void kz_sliced_prepare (KzSliced *sliced, const KzState *ancestor);
guint32 kz_sliced_judge (KzSliced *sliced, const KzState *source, const KzState *endings,
                         int n_endings, int goal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzSliced, kz_sliced_free)
