#pragma once

#include <adwaita.h>

/* One side's name and score. A click on the name offers other players. */
#define KZ_TYPE_PLAYER_CARD (kz_player_card_get_type ())
G_DECLARE_FINAL_TYPE (KzPlayerCard, kz_player_card, KZ, PLAYER_CARD, GtkBox)

void kz_player_card_set_up (KzPlayerCard *self, const char *side, GMenuModel *players);
void kz_player_card_show (KzPlayerCard *self, const char *name, int score, gboolean current,
                          gboolean thinking);
void kz_player_card_set_score (KzPlayerCard *self, int score);
