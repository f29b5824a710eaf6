#pragma once

#include "kz-page.h"

typedef void (*KzPastedFunc) (gpointer widget, GBytes *text);

gboolean kz_clipboard_can_copy (KzPage *page);
void kz_clipboard_copy (KzPage *page, const char *text, const char *confirmation);
void kz_clipboard_paste (GtkWidget *widget, gsize limit, KzPastedFunc pasted);
gboolean kz_open_friend_link (GtkWidget *widget, const char *text, gsize length);
