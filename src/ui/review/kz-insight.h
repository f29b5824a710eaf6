/* What the engine's views put on the board. */

#pragma once

#include "board/kz-board-controller.h"
#include "kz-hint.h"
#include "kz-review.h"

/* The first moves of the played line, or of the best. With none, the reason chooses. */
typedef struct {
  gboolean is_best;
  int n_moves;
} KzLineShown;

void kz_show_hint (KzBoardSetting *setting, KzHint *hint);
void kz_show_review (KzBoardSetting *setting, KzReview *review, KzLineShown shown,
                     gboolean with_fates);
