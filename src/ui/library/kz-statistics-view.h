#pragma once

#include "common/kz-game-info.h"

/* The results of one of the four games. */
#define KZ_TYPE_STATISTICS_VIEW (kz_statistics_view_get_type ())
G_DECLARE_FINAL_TYPE (KzStatisticsView, kz_statistics_view, KZ, STATISTICS_VIEW, AdwBin)

GtkWidget *kz_statistics_view_new (KzStore *store, const KzGameInfo *game);
