#pragma once

#include "kz-search.h"
#include "kz-seat.h"

/* How long the top rank thinks. */
#define KZ_TOP_RANK_MS 1800

/* How long it thinks at most on the other side's time. */
#define KZ_PONDER_MS 60000

KzMemory *kz_memory_new (void);
KzMemory *kz_memory_ref (KzMemory *memory);
void kz_memory_unref (KzMemory *memory);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzMemory, kz_memory_unref)

KzLimits kz_limits_for_time (int milliseconds);
KzLimits kz_limits_for_nodes (guint64 nodes);
KzLimits kz_limits_for_rank (int rank);
KzLimits kz_limits_until_cancelled (void);

/* The searches of whichever game `rules` describes. */
KzSearchFunc kz_engine_choose;
KzSearchFunc kz_engine_solve;
KzAnalyseFunc kz_engine_analyse;
KzPonderFunc kz_engine_ponder;
