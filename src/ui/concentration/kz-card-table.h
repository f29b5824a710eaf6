#pragma once

#include "common/kz-grid-view.h"
#include "kz-card-game.h"

/* Shows the cards of a KzCardGame, turning and shuffling. */
#define KZ_TYPE_CARD_TABLE (kz_card_table_get_type ())
G_DECLARE_FINAL_TYPE (KzCardTable, kz_card_table, KZ, CARD_TABLE, AdwBin)

void kz_card_table_set_game (KzCardTable *self, KzCardGame *game);
KzGridView *kz_card_table_get_grid (KzCardTable *self);
void kz_card_table_set_slowness (KzCardTable *self, double slowness);
