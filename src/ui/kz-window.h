#pragma once

#include "common/kz-page.h"

#define KZ_TYPE_WINDOW (kz_window_get_type ())
G_DECLARE_FINAL_TYPE (KzWindow, kz_window, KZ, WINDOW, AdwApplicationWindow)

KzWindow *kz_window_new (GtkApplication *application, KzSessions *sessions);
void kz_window_start_game (KzWindow *self, const char *game, const KzSeat seats[2]);
void kz_window_open_file (KzWindow *self, GFile *file, const KzSeat seats[2]);

void kz_window_show_chosen_game (KzWindow *self);
