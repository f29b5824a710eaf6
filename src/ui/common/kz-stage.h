#pragma once

#include "kz-ending.h"
#include "kz-grid-view.h"

/* Holds a board and, when the game is over, its ending: beside the board where there is room, and
 * else below it. */
#define KZ_TYPE_STAGE (kz_stage_get_type ())
G_DECLARE_FINAL_TYPE (KzStage, kz_stage, KZ, STAGE, GtkWidget)

void kz_stage_set_grid (KzStage *self, KzGridView *grid);
KzEnding *kz_stage_set_over (KzStage *self, gboolean over);
