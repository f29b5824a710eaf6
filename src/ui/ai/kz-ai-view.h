#pragma once

#include <adwaita.h>

#include "kz-mcp-host.h"
#include "kz-model-player.h"

/* What a KzAiPanel shows: the AI that is to move or, failing that, the one that moved last. */
#define KZ_TYPE_AI_VIEW (kz_ai_view_get_type ())
G_DECLARE_FINAL_TYPE (KzAiView, kz_ai_view, KZ, AI_VIEW, GtkBox)

GtkWidget *kz_ai_view_new (KzMatch *match, GSettings *settings);
void kz_ai_view_update (KzAiView *self, KzMcpHost *desk);
