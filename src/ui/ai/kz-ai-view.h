#pragma once

#include <adwaita.h>

#include "kz-player.h"

/* What a player who moves alone is doing, and what the person can do about it. */
#define KZ_TYPE_AI_VIEW (kz_ai_view_get_type ())
G_DECLARE_FINAL_TYPE (KzAiView, kz_ai_view, KZ, AI_VIEW, GtkBox)

gboolean kz_ai_view_is_needed (KzPlayer *player);
gboolean kz_player_is_requesting (KzPlayer *player);
gboolean kz_player_needs_attention (KzPlayer *player);
void kz_ai_view_show (KzAiView *self, KzPlayer *player);
