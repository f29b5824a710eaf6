#pragma once

#include "kz-games.h"

#define KZ_TYPE_WINDOW (kz_window_get_type ())
G_DECLARE_FINAL_TYPE (KzWindow, kz_window, KZ, WINDOW, AdwApplicationWindow)

KzWindow *kz_window_new (GtkApplication *application, const KzServices *services);
KzPage *kz_window_get_page (KzWindow *self);
void kz_window_open_record (KzWindow *self, const KzRecord *record);
GCancellable *kz_window_get_cancellable (KzWindow *self);
