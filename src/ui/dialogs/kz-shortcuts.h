#pragma once

#include <adwaita.h>

void kz_shortcuts_install (GtkApplication *application);
GtkWidget *kz_shortcuts_view_new (void);
void kz_shortcuts_add_to_window (GtkWidget *window);
