/* Small things that every page does with widgets. */

#pragma once

#include <adwaita.h>

void kz_set_name (gpointer widget, const char *name);
void kz_set_class (gpointer widget, const char *css_class, gboolean present);
void kz_unparent_children (GtkWidget *widget);
void kz_place (GtkWidget *child, int x, int y, int width, int height);
void kz_measure_nothing (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline);
GtkWidget *kz_button_new (const char *label, const char *icon_name, const char *action);
void kz_button_set_compact (GtkWidget *button, gboolean compact);
GtkWidget *kz_drop_down_new (const char *name, const char *const *choices);
GtkWidget *kz_bind_choice (GtkWidget *chooser, GSettings *settings, const char *key);
GtkWidget *kz_clamp_new (GtkWidget *child, int width);
