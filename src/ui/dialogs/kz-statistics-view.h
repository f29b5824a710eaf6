#pragma once

#include "common/kz-game-info.h"

/* One game's tallies and finished games, for a dialog. Emits game-chosen (const KzRecord *record).
 */
#define KZ_TYPE_STATISTICS_VIEW (kz_statistics_view_get_type ())
G_DECLARE_FINAL_TYPE (KzStatisticsView, kz_statistics_view, KZ, STATISTICS_VIEW, AdwBin)

KzStatisticsView *kz_statistics_view_new (KzStatistics *statistics, const KzGameInfo *game);
