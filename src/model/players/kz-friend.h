#pragma once

#include "kz-friends.h"
#include "kz-player.h"

/* A person at another computer. It answers with the moves that the game's friendship has received,
 * and tells the friendship what the person here does. Whatever changes, it notifies `state`. */
#define KZ_TYPE_FRIEND (kz_friend_get_type ())
G_DECLARE_FINAL_TYPE (KzFriend, kz_friend, KZ, FRIEND, KzPlayer)

KzPlayerConstructor kz_friend_new;
void kz_friend_connect (KzFriend *self, KzFriends *friends, const char *game_id);
KzFriends *kz_friend_get_friends (KzFriend *self);
KzFriendship *kz_friend_get_friendship (KzFriend *self);
gboolean kz_friend_can_be_invited (KzFriend *self);
gboolean kz_friend_hand_over_move (KzFriend *self);
