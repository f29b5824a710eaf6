#include "kz-friend-text.h"

#include <glib/gi18n-lib.h>

#include "kz-names.h"

const char *
kz_friendship_get_name (const KzFriendship *friendship)
{
  return kz_seat_name (friendship->game->details.seats[!kz_friendship_get_color (friendship)]);
}

const char *
kz_delivery_describe (KzDelivery delivery)
{
  return delivery == KZ_DELIVERY_SEEN   ? _ ("Seen")
         : delivery == KZ_DELIVERY_SENT ? _ ("Sent")
                                        : _ ("Not sent yet");
}

/* One line on whose turn it is, and on what has become of the move before the friend's. */
char *
kz_friendship_describe (const KzFriendship *friendship)
{
  const char *name = kz_friendship_get_name (friendship);
  const char *delivery = kz_delivery_describe (kz_friendship_get_delivery (friendship));

  if (friendship->halt)
    return g_strdup (_ ("This game has stopped"));
  if (!kz_friendship_is_joined (friendship))
    return g_strdup (friendship->role == KZ_ROLE_HOST ? _ ("Waiting for your friend to join")
                                                      : _ ("Waiting for your friend to answer"));
  if (kz_friendship_is_asked (friendship))
    return g_strdup_printf (_ ("%s asks to take a move back"), name);
  if (kz_friendship_is_asking (friendship))
    return g_strdup_printf ("%s · %s", _ ("You asked to take your move back"), delivery);
  if (kz_friendship_is_my_turn (friendship))
    return g_strdup (_ ("Your turn"));
  if (!kz_friendship_is_over (friendship))
    /* Translators: a friend's name, and whether our move is sent or seen. */
    return g_strdup_printf (_ ("%s to move · %s"), name, delivery);
  if (friendship->mine.again)
    return g_strdup_printf ("%s · %s", _ ("You offered a rematch"), delivery);
  if (kz_friendship_is_offered_rematch (friendship))
    return g_strdup_printf (_ ("%s offers a rematch"), name);
  return kz_describe_game (friendship->game);
}

/* For more than a receipt. */
char *
kz_friendship_describe_tidings (const KzFriendship *friendship, KzTidings tidings)
{
  const char *name = kz_friendship_get_name (friendship);

  switch (tidings) {
  case KZ_TIDINGS_TALK:
    return g_strdup_printf (_ ("%s said something"), name);
  case KZ_TIDINGS_JOINED:
    return g_strdup_printf (_ ("%s is here"), name);
  case KZ_TIDINGS_ANSWER:
    return g_strdup_printf (friendship->was_declined ? _ ("%s declined the take-back")
                                                     : _ ("%s allowed the take-back"),
                            name);
  case KZ_TIDINGS_MOVE:
    return g_strdup_printf (_ ("%s has moved"), name);
  case KZ_TIDINGS_END:
    return g_strdup_printf (_ ("The game with %s is over"), name);
  case KZ_TIDINGS_REMATCH:
    return g_strdup_printf (_ ("The rematch with %s has begun"), name);
  default:
    return kz_friendship_describe (friendship);
  }
}

const char *
kz_halt_describe (KzHalt halt)
{
  static const char *const causes[] = {
    [KZ_HALT_TAKEN] = N_ ("Someone else has used this invitation. Ask for a new one."),
    [KZ_HALT_ILLEGAL] = N_ ("The other side sent an illegal move. The game is kept as it was."),
    [KZ_HALT_REWRITTEN] =
        N_ ("The other side’s moves do not agree with yours. The game is kept as it was."),
    [KZ_HALT_TOO_NEW] = N_ ("Your friend has a newer version. Update Kazuhasami to go on."),
  };

  return _ (causes[halt]);
}

/* The game, its rule and its length. */
char *
kz_invitation_describe (const KzInvitation *invitation)
{
  const KzRecord *opening = &invitation->opening;
  GString *text = g_string_new (NULL);

  if (opening->rules->numbered)
    g_string_printf (text, "%s · ", _ ("Kazuhasami"));
  g_string_append (text, kz_rule_name (opening->rules));
  if (opening->n_moves > 0)
    g_string_append_printf (text, " · %s",
                            opening->n_moves > KZ_OPENING_MOVES ? _ ("Short Game")
                                                                : _ ("Dealt Opening"));
  return g_string_free (text, FALSE);
}
