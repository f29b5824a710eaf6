#pragma once

#include <adwaita.h>

/* Everything that a match needs for its `model` and `mcp` seats: without a panel, those players
 * never move. It is visible only while there is such a seat, and until then it makes nothing.
 *
 * Properties, each to be written once: match (KzMatch) and settings (GSettings). */
#define KZ_TYPE_AI_PANEL (kz_ai_panel_get_type ())
G_DECLARE_FINAL_TYPE (KzAiPanel, kz_ai_panel, KZ, AI_PANEL, AdwBin)
