/* How a friendship begins, and the sealed messages that it sends and takes. */

#pragma once

#include "kz-friendship.h"

/* What has become of the last thing that we did. */
typedef enum {
  KZ_DELIVERY_UNSENT,
  KZ_DELIVERY_SENT, /* the relay has it */
  KZ_DELIVERY_SEEN, /* the friend's program has it */
} KzDelivery;

/* What there is to send. */
typedef enum {
  KZ_MAIL_NONE,
  KZ_MAIL_RECEIPT, /* it can wait, and may go with our next move */
  KZ_MAIL_NEWS,
} KzMail;

/* Whose a message is. */
typedef enum {
  KZ_SENDER_UNKNOWN,
  KZ_SENDER_SELF,
  KZ_SENDER_OTHER,
} KzSender;

KzFriendship *kz_friendship_host (const KzSavedGame *game, const char *relay, const char *name);
KzFriendship *kz_friendship_join (const KzInvitation *invitation, const char *name);
gboolean kz_friendship_meet (KzFriendship *self, const KzSealKey *other);

void kz_friendship_append_topics (const KzFriendship *self, GString *topics);
KzDelivery kz_friendship_get_delivery (const KzFriendship *self);
KzMail kz_friendship_get_mail (const KzFriendship *self);
char *kz_friendship_seal (const KzFriendship *self, KzChannel *channel);
char *kz_friendship_seal_next (const KzFriendship *self, KzChannel *channel);
KzSender kz_friendship_open (KzFriendship *self, const char *sealed, gboolean is_on_relay,
                             KzTidings *tidings);
void kz_friendship_doubt_relay (KzFriendship *self);
void kz_friendship_believe_relay (KzFriendship *self);
