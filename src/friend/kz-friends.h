#pragma once

#include <glib-object.h>

#include "kz-friendship-mail.h"

/* All friendships of one player. It keeps each in a file, and in touch through its relay.
 *
 * Signals:
 *   tidings (KzFriendship *friendship, KzTidings tidings): more than a receipt has come
 *   changed (): anything about any of them may be different */
#define KZ_TYPE_FRIENDS (kz_friends_get_type ())
G_DECLARE_FINAL_TYPE (KzFriends, kz_friends, KZ, FRIENDS, GObject)

KzFriends *kz_friends_new (const char *folder);
const char *kz_friends_get_damage (KzFriends *self);
GPtrArray *kz_friends_list (KzFriends *self);
KzFriendship *kz_friends_find (KzFriends *self, const char *game_id);
KzFriendship *kz_friends_find_invited (KzFriends *self, const KzInvitation *invitation);
const char *kz_friends_get_problem (KzFriends *self, KzFriendship *friendship);

KzFriendship *kz_friends_invite (KzFriends *self, const KzSavedGame *game, const char *relay,
                                 const char *name, GError **error);
KzFriendship *kz_friends_join (KzFriends *self, const KzInvitation *invitation, const char *name,
                               GError **error);
void kz_friends_commit (KzFriends *self, KzFriendship *friendship);
void kz_friends_set_shown (KzFriends *self, KzFriendship *friendship, gboolean shown);
void kz_friends_leave (KzFriends *self, KzFriendship *friendship);
char *kz_friends_carry_out (KzFriends *self, KzFriendship *friendship, GError **error);
KzFriendship *kz_friends_carry_in (KzFriends *self, const char *sealed, GError **error);
