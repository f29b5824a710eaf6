#pragma once

#include <adwaita.h>

/* Shows a KzSide, and lets the player choose who plays it.
 *
 * Properties: side, which is set once; compact, for one row with the score and the seat. */
#define KZ_TYPE_PLAYER_CARD (kz_player_card_get_type ())
G_DECLARE_FINAL_TYPE (KzPlayerCard, kz_player_card, KZ, PLAYER_CARD, GtkBox)
