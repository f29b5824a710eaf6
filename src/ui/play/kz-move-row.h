#pragma once

#include <adwaita.h>

#include "kz-analysis.h"
#include "kz-saved-game.h"

/* One move in a list: a small stone, its cell and what came of it, over what was said after it. */
#define KZ_TYPE_MOVE_ROW (kz_move_row_get_type ())
G_DECLARE_FINAL_TYPE (KzMoveRow, kz_move_row, KZ, MOVE_ROW, GtkListBoxRow)

void kz_move_row_show (KzMoveRow *self, const KzRecord *line, int index, KzPosition *position,
                       const KzAppraisal *appraisal);
GtkBox *kz_move_row_get_remarks (KzMoveRow *self);
