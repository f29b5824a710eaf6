#pragma once

#include "common/kz-grid-view.h"
#include "kz-animator.h"

/* The board of a stone game: it shows a KzGame, and changes nothing in it. */
#define KZ_TYPE_BOARD (kz_board_get_type ())
G_DECLARE_FINAL_TYPE (KzBoard, kz_board, KZ, BOARD, AdwBin)

void kz_board_set_game (KzBoard *self, KzGame *game);
KzGridView *kz_board_get_grid (KzBoard *self);
KzAnimator *kz_board_get_animator (KzBoard *self);
void kz_board_set_marks (KzBoard *self, KzPreview *preview, int advised_cell);
