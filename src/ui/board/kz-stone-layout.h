#pragma once

#include <adwaita.h>

#include "kz-position.h"

/* Arranges a stone game around the largest board that fits: as on the original page where there is
 * room, and else in one column. The panel stands beside that or below it, or slides over all that
 * is under the board. The board and the racks depend on nothing but the size and on whether the
 * message is visible.
 *
 * In a template, a child's type names its slot.
 *
 * Properties: narrow, for the one column; sliding, if the panel slides; panel-open, to write, for
 * whether it is then in view. */
#define KZ_TYPE_STONE_LAYOUT (kz_stone_layout_get_type ())
G_DECLARE_FINAL_TYPE (KzStoneLayout, kz_stone_layout, KZ, STONE_LAYOUT, GtkWidget)

/* In the order of Tab. All but the board, the reasons and the panel may be empty. */
typedef enum {
  KZ_SLOT_WHITE_CARD,
  KZ_SLOT_WHITE_RACK,
  KZ_SLOT_BOARD,
  KZ_SLOT_BLACK_CARD,
  KZ_SLOT_BLACK_RACK,
  KZ_SLOT_OTHER_HAND, /* in a column, in place of the rack that is not in front */
  KZ_SLOT_REASONS,
  KZ_SLOT_CONTROLS,
  KZ_SLOT_MESSAGE,
  KZ_SLOT_BUTTONS, /* the message's */
  KZ_SLOT_PANEL,
  KZ_N_SLOTS,
} KzSlot;

void kz_stone_layout_set (KzStoneLayout *self, KzSlot slot, gpointer child);
void kz_stone_layout_set_front (KzStoneLayout *self, KzSlot slot);
gboolean kz_stone_layout_is_sliding (KzStoneLayout *self);
void kz_stone_layout_spare_message (KzStoneLayout *self, gboolean spared);
void kz_stone_layout_keep_message_room (KzStoneLayout *self);
