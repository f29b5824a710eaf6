/* Until the host has answered, the guest's letters go to the lobby, behind the guest's public key.
 * They are sealed twice, so that another holder of the invitation does not even learn the name. */

#include "kz-friendship-mail.h"

#include <string.h>

static const char *const writers[] = { [KZ_ROLE_HOST] = "host", [KZ_ROLE_GUEST] = "guest" };

/* For a game between the person and a friend that has only its dealt moves. `relay` is clean. */
KzFriendship *
kz_friendship_host (const KzSavedGame *game, const char *relay, const char *name)
{
  KzSealKey secret = kz_seal_make_secret ();
  KzInvitation invitation = { kz_seal_get_public (&secret), game->tree->current };
  KzFriendship *self;

  kz_game_details_find_player (&game->details, &invitation.host);
  g_strlcpy (invitation.relay, relay, sizeof invitation.relay);
  self = kz_friendship_new (&invitation, KZ_ROLE_HOST, secret, name);
  g_strlcpy (self->game->details.id, game->details.id, KZ_ID_SIZE);
  return self;
}

/* NULL if the invitation's key is worthless. */
KzFriendship *
kz_friendship_join (const KzInvitation *invitation, const char *name)
{
  g_autoptr (KzFriendship) self =
      kz_friendship_new (invitation, KZ_ROLE_GUEST, kz_seal_make_secret (), name);

  return kz_friendship_meet (self, &invitation->key) ? g_steal_pointer (&self) : NULL;
}

/* Derives the game's keys from the friend's public one. */
gboolean
kz_friendship_meet (KzFriendship *self, const KzSealKey *other)
{
  KzSealKey shared, check;

  if (!kz_seal_agree (&self->secret, other, &shared))
    return FALSE;
  self->other = *other;
  self->has_keys = TRUE;
  self->out = kz_seal_derive_channel (&shared, writers[self->role]);
  self->in = kz_seal_derive_channel (&shared, writers[KZ_ROLE_HOST + KZ_ROLE_GUEST - self->role]);
  check = kz_seal_derive (&shared, "check");
  self->check = (check.bytes[0] << 16 | check.bytes[1] << 8 | check.bytes[2]) % 1000000;
  return TRUE;
}

/* Each with a comma before it. The host stays in the lobby, for those who come too late. */
void
kz_friendship_append_topics (const KzFriendship *self, GString *topics)
{
  if (self->role == KZ_ROLE_HOST || !kz_friendship_is_joined (self))
    g_string_append_printf (topics, ",%s", self->lobby.topic);
  if (self->has_keys)
    g_string_append_printf (topics, ",%s", self->in.topic);
}

KzDelivery
kz_friendship_get_delivery (const KzFriendship *self)
{
  return self->mine.acked >= self->mine.n ? KZ_DELIVERY_SEEN
         : self->sent >= self->mine.n     ? KZ_DELIVERY_SENT
                                          : KZ_DELIVERY_UNSENT;
}

KzMail
kz_friendship_get_mail (const KzFriendship *self)
{
  if (self->halt || !self->has_keys)
    return KZ_MAIL_NONE;
  if (kz_friendship_get_delivery (self) == KZ_DELIVERY_UNSENT || self->n_answered < self->n_refused)
    return KZ_MAIL_NEWS;
  return self->owes_receipt ? KZ_MAIL_RECEIPT : KZ_MAIL_NONE;
}

/* Our state, for a friendship that has keys. Store it first: an `n` must never be used twice. */
char *
kz_friendship_seal (const KzFriendship *self, KzChannel *channel)
{
  g_autofree char *letter = kz_letter_write (&self->mine, KZ_MAX_UNSEALED_BYTES);
  g_autofree char *sealed = kz_seal (&self->out, letter), *key = NULL, *knock = NULL;
  KzSealKey public_key;

  *channel = self->out;
  if (self->role == KZ_ROLE_HOST || kz_friendship_is_joined (self))
    return g_steal_pointer (&sealed);
  *channel = self->lobby;
  public_key = kz_seal_get_public (&self->secret);
  key = kz_seal_key_to_text (&public_key);
  knock = g_strjoin (" ", key, sealed, NULL);
  return kz_seal (channel, knock);
}

/* Returns FALSE if `key` is worthless. */
static gboolean
find_channel_with (const KzFriendship *self, const KzSealKey *key, KzRole writer,
                   KzChannel *channel)
{
  KzSealKey shared;
  gboolean is_sound = kz_seal_agree (&self->secret, key, &shared);

  *channel = kz_seal_derive_channel (&shared, writers[writer]);
  return is_sound;
}

/* What kz_friendship_get_mail () has in mind: our state, or the answer to one who came too late. */
char *
kz_friendship_seal_next (const KzFriendship *self, KzChannel *channel)
{
  g_auto (KzLetter) refusal = { 0 };
  g_autofree char *text = NULL;

  if (self->n_answered == self->n_refused ||
      kz_friendship_get_delivery (self) == KZ_DELIVERY_UNSENT)
    return kz_friendship_seal (self, channel);
  kz_letter_init (&refusal, &self->invitation.opening);
  refusal.taken = TRUE;
  text = kz_letter_write (&refusal, KZ_MAX_UNSEALED_BYTES);
  find_channel_with (self, &self->refused[self->n_answered], KZ_ROLE_HOST, channel);
  return kz_seal (channel, text);
}

static gboolean
is_next_refusal (const KzFriendship *self, const char *sealed)
{
  g_autofree char *text = NULL;
  KzChannel channel;

  if (self->n_answered == self->n_refused)
    return FALSE;
  find_channel_with (self, &self->refused[self->n_answered], KZ_ROLE_HOST, &channel);
  text = kz_unseal (&channel, sealed);
  return text != NULL;
}

static void
refuse (KzFriendship *self, const KzSealKey *key)
{
  for (int i = 0; i < self->n_refused; i++) {
    if (memcmp (key, &self->refused[i], sizeof *key) == 0)
      return;
  }
  self->refused[self->n_refused++] = *key;
}

/* The first guest is the friend for good. */
static void
take_knock (KzFriendship *self, const char *key_text, const char *sealed)
{
  g_autofree char *letter = NULL;
  KzChannel channel;
  KzSealKey key;

  if (self->role == KZ_ROLE_HOST && self->n_refused < KZ_MAX_REFUSALS &&
      kz_seal_key_from_text (key_text, &key) &&
      (!self->has_keys || memcmp (&key, &self->other, sizeof key) != 0) &&
      find_channel_with (self, &key, KZ_ROLE_GUEST, &channel))
    letter = kz_unseal (&channel, sealed);
  if (letter && self->has_keys)
    refuse (self, &key);
  else if (letter)
    kz_friendship_meet (self, &key);
}

static void
note_own_letter (KzFriendship *self, const char *text)
{
  g_auto (KzLetter) letter = { 0 };

  kz_letter_init (&letter, &self->invitation.opening);
  if (!kz_letter_read (&letter, text, NULL) || letter.n > self->mine.n)
    return;
  self->found = MAX (self->found, letter.n);
  self->sent = MAX (self->sent, letter.n);
  self->owes_receipt &= letter.seen < self->mine.seen;
}

/* Takes any message at all. One of our own that `is_on_relay` need not be sent again. */
KzSender
kz_friendship_open (KzFriendship *self, const char *sealed, gboolean is_on_relay,
                    KzTidings *tidings)
{
  g_autofree char *knock = kz_unseal (&self->lobby, sealed), *theirs = NULL, *ours = NULL;
  char *space = knock ? strchr (knock, ' ') : NULL;

  *tidings = KZ_TIDINGS_NONE;
  if (space) {
    *space = '\0';
    sealed = space + 1;
    take_knock (self, knock, sealed);
  }
  if (!self->has_keys)
    return KZ_SENDER_UNKNOWN;
  theirs = kz_unseal (&self->in, sealed);
  ours = theirs ? NULL : kz_unseal (&self->out, sealed);
  if (theirs)
    *tidings = kz_friendship_take_letter (self, theirs);
  else if (ours && is_on_relay)
    note_own_letter (self, ours);
  else if (is_next_refusal (self, sealed))
    self->n_answered++;
  else if (!ours && !knock)
    return KZ_SENDER_UNKNOWN;
  return ours ? KZ_SENDER_SELF : KZ_SENDER_OTHER;
}

/* On connecting, and when our last message has expired. */
void
kz_friendship_doubt_relay (KzFriendship *self)
{
  self->found = 0;
}

/* Once the relay has shown all that it has. What it lacks is then unsent again. */
void
kz_friendship_believe_relay (KzFriendship *self)
{
  self->sent = self->found;
}
