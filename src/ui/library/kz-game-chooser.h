#pragma once

#include <adwaita.h>

#include "kz-entry.h"

/* Offers the games of a file that holds several, for a dialog. Emits chosen (const KzEntry *entry).
 */
#define KZ_TYPE_GAME_CHOOSER (kz_game_chooser_get_type ())
G_DECLARE_FINAL_TYPE (KzGameChooser, kz_game_chooser, KZ, GAME_CHOOSER, AdwBin)

GtkWidget *kz_game_chooser_new (GPtrArray *entries);
