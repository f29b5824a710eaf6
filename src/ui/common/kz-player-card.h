#pragma once

#include <adwaita.h>

/* One side of a game for two: its name, its score, whether it is to move, and who plays it.
 * Emits seat-chosen (int index) when the player, not the program, changes the seat. */
#define KZ_TYPE_PLAYER_CARD (kz_player_card_get_type ())
G_DECLARE_FINAL_TYPE (KzPlayerCard, kz_player_card, KZ, PLAYER_CARD, GtkBox)

typedef enum {
  KZ_PLAYER_WAITING,
  KZ_PLAYER_TO_MOVE,
  KZ_PLAYER_THINKING,
  KZ_PLAYER_WINNER,
} KzPlayerState;

KzPlayerCard *kz_player_card_new (const char *name, const char *css_class,
                                  const char *const *seats);
void kz_player_card_update (KzPlayerCard *self, int seat, int score, KzPlayerState state);
void kz_player_card_set_compact (KzPlayerCard *self, gboolean compact);
