/* The window's part in games with friends: it opens links, and tells of what is out of view. */

#pragma once

#include "common/kz-page.h"

/* What it needs of the window. */
typedef struct {
  KzPage *(*get_page) (gpointer window);
  KzSession *(*show_stone_game) (gpointer window, const char *game);
} KzFriendWindowFuncs;

void kz_friend_window_add (GtkApplicationWindow *window, KzSessions *sessions,
                           KzFriendWindowFuncs funcs);
void kz_friend_window_prepare_page (KzPage *page);
