#pragma once

#include <adwaita.h>

#include "kz-position.h"

/* Arranges a stone game around the largest board that fits: as on the original page where there is
 * room, and in one column where there is not.
 *
 * In a template, a child's type names its slot.
 *
 * Properties: narrow, to read; to-move and unfolded, to write. */
#define KZ_TYPE_STONE_LAYOUT (kz_stone_layout_get_type ())
G_DECLARE_FINAL_TYPE (KzStoneLayout, kz_stone_layout, KZ, STONE_LAYOUT, GtkWidget)

/* In the order of Tab. Racks, message and review may be empty. */
typedef enum {
  KZ_SLOT_WHITE_CARD,
  KZ_SLOT_WHITE_RACK,
  KZ_SLOT_BOARD,
  KZ_SLOT_BLACK_CARD,
  KZ_SLOT_BLACK_RACK,
  KZ_SLOT_REASONS,
  KZ_SLOT_STEPS,
  KZ_SLOT_TOOLS,
  KZ_SLOT_MESSAGE,
  KZ_SLOT_BUTTONS,
  KZ_SLOT_REVIEW,
  KZ_N_SLOTS,
} KzSlot;

void kz_stone_layout_set (KzStoneLayout *self, KzSlot slot, gpointer child);
