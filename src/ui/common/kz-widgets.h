/* Small things that every page does with widgets. */

#pragma once

#include <adwaita.h>

typedef enum {
  KZ_CHOICE_WHOLE,
  KZ_CHOICE_CUT, /* where room is short */

} KzChoiceFit;

void kz_set_name (gpointer widget, const char *name);
const char *kz_get_name (gpointer widget);
void kz_set_description (gpointer widget, const char *description);
void kz_set_text (GtkLabel *label, const char *text);
void kz_show_text (GtkLabel *label, const char *text);
void kz_menu_button_set_name (GtkMenuButton *button, const char *name);
void kz_set_class (gpointer widget, const char *css_class, gboolean present);
void kz_unparent_children (GtkWidget *widget);
void kz_place (GtkWidget *child, int x, int y, int width, int height);
void kz_measure_nothing (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline);
void kz_fit_choice (gpointer chooser, KzChoiceFit fit);
void kz_drop_down_set_up (GtkDropDown *drop_down, const char *name);
void kz_bind_choice (gpointer chooser, GSettings *settings, const char *key);
GtkWidget *kz_text_row_new (const char *title, const char *subtitle);
void kz_status_page_show_error (AdwStatusPage *page, const char *title, const char *problem);
