#pragma once

#include <adwaita.h>

#include "kz-sessions.h"

/* The library's games, newest first.
 *
 * Emits chosen (const KzSavedGame *game, gboolean to_review). */
#define KZ_TYPE_GAMES_VIEW (kz_games_view_get_type ())
G_DECLARE_FINAL_TYPE (KzGamesView, kz_games_view, KZ, GAMES_VIEW, GtkBox)

GtkWidget *kz_games_view_new (KzSessions *sessions);
