#pragma once

#include "kz-friend.h"
#include "kz-session.h"

/* A friendship has the true state of its game. This brings the boards up to it, and the library for
 * a game that is on none. */
#define KZ_TYPE_FRIEND_GAMES (kz_friend_games_get_type ())
G_DECLARE_FINAL_TYPE (KzFriendGames, kz_friend_games, KZ, FRIEND_GAMES, GObject)

KzFriendGames *kz_friend_games_new (const char *folder, KzStore *store);
KzFriends *kz_friend_games_get_friends (KzFriendGames *self);
void kz_friend_games_watch (KzFriendGames *self, KzSession *session);
KzFriend *kz_match_find_friend (KzMatch *match);
