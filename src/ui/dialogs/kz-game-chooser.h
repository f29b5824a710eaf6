#pragma once

#include <adwaita.h>

#include "kz-reader.h"

typedef void (*KzEntryFunc) (GtkWidget *parent, const KzEntry *entry);

void kz_game_chooser_present (GtkWidget *parent, GPtrArray *entries, KzEntryFunc chosen);
