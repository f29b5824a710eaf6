#pragma once

#include "common/kz-grid-view.h"
#include "kz-animator.h"

/* The board of a stone game: it shows a KzGame, and changes nothing in it. */
#define KZ_TYPE_BOARD (kz_board_get_type ())
G_DECLARE_FINAL_TYPE (KzBoard, kz_board, KZ, BOARD, AdwBin)

KzBoard *kz_board_new (KzGame *game, GSettings *settings);
KzGridView *kz_board_get_grid (KzBoard *self);
KzAnimator *kz_board_get_animator (KzBoard *self);
void kz_board_set_overlay (KzBoard *self, const KzOverlay *overlay);
char *kz_board_describe_last_move (KzBoard *self);
GString *kz_board_name_cell (const KzRules *rules, const KzPosition *position, int cell);
