#pragma once

#include <adwaita.h>

#include "kz-match.h"

/* The panel's part for a game with a friend: the invitation, how the game stands, the friend's
 * wishes, and what to do when the relay cannot serve. */
#define KZ_TYPE_FRIEND_VIEW (kz_friend_view_get_type ())
G_DECLARE_FINAL_TYPE (KzFriendView, kz_friend_view, KZ, FRIEND_VIEW, GtkBox)

GtkWidget *kz_friend_view_new (KzMatch *match, GSettings *settings);
gboolean kz_friend_view_update (KzFriendView *self, gboolean is_low);
