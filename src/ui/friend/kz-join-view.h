#pragma once

#include <adwaita.h>

#include "kz-friends.h"

/* What an invitation is to, and the button that accepts it. Nothing is contacted before that.
 *
 * Emits joined (KzFriendship *friendship). */
#define KZ_TYPE_JOIN_VIEW (kz_join_view_get_type ())
G_DECLARE_FINAL_TYPE (KzJoinView, kz_join_view, KZ, JOIN_VIEW, GtkBox)

GtkWidget *kz_join_view_new (KzFriends *friends, const KzInvitation *invitation,
                             GSettings *settings);
