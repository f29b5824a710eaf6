#pragma once

#include "kz-sliced-sizes.h"
#include "kz-state.h"
#include "kz-vectors.h"

/* Judges endings of four empty cells by playing out all ways to finish each, all at once, on one
 * bit plane for each cell. */

typedef struct KzSliced KzSliced;

KzSliced *kz_sliced_new (KzVectors vectors);
void kz_sliced_free (KzSliced *sliced);
void kz_sliced_prepare (KzSliced *sliced, const KzState *ancestor);
guint32 kz_sliced_judge (KzSliced *sliced, const KzState *source, const KzState *endings,
                         int n_endings, int goal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzSliced, kz_sliced_free)
