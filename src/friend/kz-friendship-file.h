/* A friendship as a key file: its game, as in a saved game, and a group with its keys and state. */

#pragma once

#include "kz-friendship.h"

char *kz_friendship_to_text (const KzFriendship *self);
KzFriendship *kz_friendship_from_text (const char *text, GError **error);
