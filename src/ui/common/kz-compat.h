/* The calls that differ between the versions of GTK and libadwaita that we build on. */

#pragma once

#include <adwaita.h>

#define KZ_CAN_ANNOUNCE GTK_CHECK_VERSION (4, 14, 0)

/* `file` is NULL if none was chosen. */
typedef void (*KzFileFunc) (GFile *file, gpointer data);

/* `response` is "close", "confirm" or "other". */
typedef void (*KzAnswerFunc) (gpointer parent, const char *response);

GtkWidget *kz_dialog_new (const char *title, GtkWidget *content, int width, int height);
void kz_dialog_present (GtkWidget *dialog, GtkWidget *parent);
void kz_dialog_close (GtkWidget *inside);
void kz_show_about (GtkWidget *parent, const char *first_property, ...) G_GNUC_NULL_TERMINATED;
void kz_ask (GtkWidget *parent, const char *heading, const char *body, const char *verb,
             const char *other_verb, KzAnswerFunc answered);
gboolean kz_is_in_dialog (GtkWidget *widget);
/* The window's style class while it waits, since the portal's chooser is no window of ours. */
#define KZ_CHOOSING_FILE "choosing-file"
void kz_choose_file (GtkWindow *parent, const char *title, const char *save_name,
                     GtkFileFilter *filter, KzFileFunc chosen, gpointer data);
void kz_announce (GtkWidget *widget, const char *text);
void kz_announce_state (GtkWidget *widget, const char *topic, const char *text);
gboolean kz_toplevel_is_hidden (GdkToplevel *toplevel);
gboolean kz_wants_motion (GtkWidget *widget);
void kz_prepare_toolkit (void);
void kz_start_toolkit (void);
void kz_set_up_text (void);
