/* Reads games from files and texts, and saves them, with the dialogs that this needs. */

#pragma once

#include <adwaita.h>

#include "kz-entry.h"

/* Gets the game that was read and chosen, or else the cause of the failure. */
typedef void (*KzOpenedFunc) (gpointer window, const KzEntry *entry, const char *failure);
/* Gets whether the game was saved. `failure` is NULL too if the player cancelled. */
typedef void (*KzSavedFunc) (gpointer widget, gboolean saved, const char *failure);

/* Gets a file's contents, or else the cause of the failure. */
typedef void (*KzReadFunc) (gpointer widget, GBytes *contents, const char *failure);

/* None of these calls back once the window or the widget is gone. */
void kz_files_open (GtkWindow *window, GFile *file, KzOpenedFunc opened);
void kz_files_open_text (GtkWindow *window, GBytes *text, KzOpenedFunc opened);
void kz_files_choose_and_open (GtkWindow *window, KzOpenedFunc opened);
void kz_files_choose_and_save (GtkWidget *widget, const KzSavedGame *game, KzSavedFunc saved);
void kz_files_choose_and_export (GtkWidget *widget, char *text, const char *suffix,
                                 KzSavedFunc saved);
void kz_files_choose_and_save_library (GtkWidget *widget, GBytes *archive, KzSavedFunc saved);
void kz_files_choose_and_read_library (GtkWidget *widget, KzReadFunc read);
