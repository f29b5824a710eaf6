#pragma once

#include "kz-page.h"

/* The New Game dialog of any game. Its rows are bound to settings that hold their changes back
 * until Start is pressed. Then it activates the page's "start". */
#define KZ_TYPE_NEW_GAME (kz_new_game_get_type ())
G_DECLARE_FINAL_TYPE (KzNewGame, kz_new_game, KZ, NEW_GAME, GtkBox)

KzNewGame *kz_new_game_new (KzPage *page, GSettings *settings);
GSettings *kz_new_game_get_settings (KzNewGame *self);
void kz_new_game_present (KzNewGame *self, gpointer group);
