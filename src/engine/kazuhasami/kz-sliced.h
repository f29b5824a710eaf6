#pragma once

#include "kz-probe.h"
#include "kz-state.h"
#include "kz-vectors.h"

/* Answers a batch of probes by playing them all out at once, on one bit plane for each cell. */

typedef struct KzSliced KzSliced;

KzSliced *kz_sliced_new (KzVectors vectors);
void kz_sliced_free (KzSliced *sliced);
void kz_sliced_prepare (KzSliced *sliced, const KzState *ancestor);
void kz_sliced_judge (KzSliced *sliced, const KzState *source, KzBatch *batch, int goal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzSliced, kz_sliced_free)
