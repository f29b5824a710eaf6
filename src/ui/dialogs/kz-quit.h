#pragma once

#include <adwaita.h>

#include "kz-store.h"

void kz_quit_when_saved (GtkWidget *window, KzStore *store, void (*quit) (gpointer window));
