/* One side of all that follows from one invitation: a game and its rematches. This part is the
 * rules by which two sides come to the same game, whichever letters arrive. It knows no network, no
 * file and no clock. */

#pragma once

#include "kz-invitation.h"
#include "kz-letter.h"
#include "kz-saved-game.h"

/* So many who come too late are told so. */
#define KZ_MAX_REFUSALS 3

/* Why nothing more is sent or taken. */
typedef enum {
  KZ_HALT_NONE,
  KZ_HALT_TAKEN,
  KZ_HALT_ILLEGAL,
  KZ_HALT_REWRITTEN,
  KZ_HALT_TOO_NEW,
} KzHalt;

/* What a letter has brought, in rising order of interest. */
typedef enum {
  KZ_TIDINGS_NONE,
  KZ_TIDINGS_RECEIPT, /* only what became of our own letters */
  KZ_TIDINGS_TALK,
  KZ_TIDINGS_JOINED,
  KZ_TIDINGS_ANSWER, /* to our wish for a take-back */
  KZ_TIDINGS_MOVE,
  KZ_TIDINGS_ASK,
  KZ_TIDINGS_END,
  KZ_TIDINGS_AGAIN,
  KZ_TIDINGS_REMATCH,
  KZ_TIDINGS_HALT,
} KzTidings;

/* Others may read any field. */
typedef struct {
  KzInvitation invitation;
  KzRole role;
  KzSealKey secret;
  KzSealKey other; /* the friend's public key, once `has_keys` */
  KzSealKey refused[KZ_MAX_REFUSALS];
  int n_refused;
  KzLetter mine, theirs; /* `theirs.n` is 0 until the friend is here */
  KzSavedGame *game;
  KzHalt halt;
  int sent;       /* our highest `n` that the relay is thought to have */
  gint64 changed; /* in microseconds since 1970; its owner sets it */

  /* These are not stored. */
  gboolean has_keys;
  KzChannel lobby, in, out;
  int check;      /* six digits that are the same on both sides */
  int found;      /* as `sent`, but shown by the relay since we connected */
  int n_answered; /* of the refused */
  gboolean owes_receipt;
  gboolean was_declined; /* our last wish for a take-back, and nobody has moved since */
  KzSavedGame *previous; /* the game before a rematch, for the owner to take */
} KzFriendship;

KzFriendship *kz_friendship_new (const KzInvitation *invitation, KzRole role, KzSealKey secret,
                                 const char *name);
void kz_friendship_free (KzFriendship *self);

KzColor kz_friendship_get_color (const KzFriendship *self);
gboolean kz_friendship_is_joined (const KzFriendship *self);
gboolean kz_friendship_is_over (const KzFriendship *self);
gboolean kz_friendship_is_my_turn (const KzFriendship *self);
gboolean kz_friendship_is_asking (const KzFriendship *self);
gboolean kz_friendship_is_asked (const KzFriendship *self);
gboolean kz_friendship_is_offered_rematch (const KzFriendship *self);
gboolean kz_friendship_can_ask (const KzFriendship *self);

/* Each does nothing if it cannot be done now. */
void kz_friendship_play (KzFriendship *self, KzMove move);
void kz_friendship_say (KzFriendship *self, const char *text);
void kz_friendship_ask (KzFriendship *self);
void kz_friendship_answer (KzFriendship *self, gboolean consents);
void kz_friendship_resign (KzFriendship *self);
void kz_friendship_offer_rematch (KzFriendship *self);

KzTidings kz_friendship_take_letter (KzFriendship *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzFriendship, kz_friendship_free)
