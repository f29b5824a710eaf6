#pragma once

#include <adwaita.h>

#include "kz-friends.h"

/* The games with friends that are still going, each with whose turn it is. Hidden if there are
 * none.
 */
#define KZ_TYPE_FRIEND_LIST (kz_friend_list_get_type ())
G_DECLARE_FINAL_TYPE (KzFriendList, kz_friend_list, KZ, FRIEND_LIST, AdwBin)

GtkWidget *kz_friend_list_new (KzFriends *friends);
