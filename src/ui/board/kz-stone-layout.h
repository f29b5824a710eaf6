#pragma once

#include <adwaita.h>

#include "kz-position.h"

/* Arranges a stone game around the largest board that fits: as on the original page where there is
 * room, with both hands on one side where a panel needs the other, and else in one column.
 *
 * In a template, a child's type names its slot. A child that is not visible takes no room.
 *
 * Properties, to read: narrow, for the one column; compact, for that or both hands on one side. */
#define KZ_TYPE_STONE_LAYOUT (kz_stone_layout_get_type ())
G_DECLARE_FINAL_TYPE (KzStoneLayout, kz_stone_layout, KZ, STONE_LAYOUT, GtkWidget)

/* In the order of Tab. All but the board and the reasons may be empty. */
typedef enum {
  KZ_SLOT_WHITE_CARD,
  KZ_SLOT_WHITE_RACK,
  KZ_SLOT_BOARD,
  KZ_SLOT_WELCOME, /* over the board's first rows */
  KZ_SLOT_BLACK_CARD,
  KZ_SLOT_BLACK_RACK,
  KZ_SLOT_OTHER_HAND, /* in a column, in place of the rack that is not in front */
  KZ_SLOT_ENDING,     /* in place of the racks */
  KZ_SLOT_REASONS,
  KZ_SLOT_EXTRAS,
  KZ_SLOT_STEPS,
  KZ_SLOT_TOOLS,
  KZ_SLOT_MESSAGE,
  KZ_SLOT_BUTTONS,
  KZ_SLOT_PANEL,
  KZ_N_SLOTS,
} KzSlot;

void kz_stone_layout_set (KzStoneLayout *self, KzSlot slot, gpointer child);
void kz_stone_layout_set_front (KzStoneLayout *self, KzSlot slot);
