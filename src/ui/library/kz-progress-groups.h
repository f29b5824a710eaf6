#pragma once

#include <adwaita.h>

#include "kz-store.h"

/* Fills `box` with the player's accuracy and puzzle rating, and shows it if there is either. */
void kz_progress_groups_fill (GtkBox *box, KzStore *store, const char *game);
