#pragma once

#include <adwaita.h>

#include "kz-store.h"

/* The library's games, newest first.
 *
 * Signals, each with a const KzSavedGame *: chosen; deleting, before the library lets the game go;
 * changed, after that or after its return. */
#define KZ_TYPE_GAMES_VIEW (kz_games_view_get_type ())
G_DECLARE_FINAL_TYPE (KzGamesView, kz_games_view, KZ, GAMES_VIEW, GtkBox)

GtkWidget *kz_games_view_new (KzStore *store);
