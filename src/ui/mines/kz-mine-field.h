#pragma once

#include "common/kz-grid-view.h"
#include "kz-mine-game.h"

/* Shows the cells of a KzMineGame, and a hint until they change. */
#define KZ_TYPE_MINE_FIELD (kz_mine_field_get_type ())
G_DECLARE_FINAL_TYPE (KzMineField, kz_mine_field, KZ, MINE_FIELD, AdwBin)

void kz_mine_field_set_game (KzMineField *self, KzMineGame *game);
KzGridView *kz_mine_field_get_grid (KzMineField *self);
void kz_mine_field_show_hint (KzMineField *self, const KzMinesHint *hint);
