/* What the player is told about a game with a friend. None of it is markup. */

#pragma once

#include "kz-friendship-mail.h"

const char *kz_friendship_get_name (const KzFriendship *friendship);
char *kz_friendship_describe (const KzFriendship *friendship);
char *kz_friendship_describe_tidings (const KzFriendship *friendship, KzTidings tidings);
const char *kz_delivery_describe (KzDelivery delivery);
const char *kz_halt_describe (KzHalt halt);
char *kz_invitation_describe (const KzInvitation *invitation);
