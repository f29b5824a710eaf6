#pragma once

#include <adwaita.h>

#include "kz-store.h"

/* Gives a KzSavedGame for each game that the library has yet to take. */
typedef GPtrArray *(*KzListUnkeptFunc) (gpointer window);

void kz_quit_when_saved (GtkWidget *window, KzStore *store, KzListUnkeptFunc list_unkept,
                         void (*quit) (gpointer window));
