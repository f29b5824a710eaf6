/* Any bytes as a pasted link, as a friendship's file, and line by line as a friend's letters. */

#include "friend-test.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static void
try_link (const char *data, gsize size, KzFriendship *host)
{
  g_autofree char *link = kz_friend_link_find (data, size);
  g_autofree char *sealed = link ? kz_friend_link_to_sealed (link) : NULL;
  KzInvitation invitation;
  KzTidings tidings;

  if (sealed)
    g_assert (kz_friendship_open (host, sealed, FALSE, &tidings) == KZ_SENDER_UNKNOWN);
  else if (link && kz_invitation_read (link, &invitation, NULL))
    g_assert (!kz_record_is_finished (&invitation.opening));
}

/* Whatever the friend has sent, the game must still be stored and read. */
static void
try_letters (const char *text, KzFriendship *host)
{
  g_auto (GStrv) letters = g_strsplit (text, "\n", 20);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KzFriendship *read;
  g_autofree char *stored = NULL;

  for (char **letter = letters; *letter; letter++) {
    if (**letter == 'm' && kz_friendship_is_my_turn (host))
      kz_friendship_play (host, choose_move (&host->mine.line, rand));
    else if (**letter == 'a')
      kz_friendship_ask (host);
    else if (**letter == 'c' || **letter == 'd')
      kz_friendship_answer (host, **letter == 'c');
    else if (**letter == 'r')
      kz_friendship_resign (host);
    else if (**letter == 'o')
      kz_friendship_offer_rematch (host);
    else
      kz_friendship_take_letter (host, *letter);
  }
  stored = kz_friendship_to_text (host);
  read = kz_friendship_from_text (stored, NULL);
  g_assert (read && read->mine.n == host->mine.n);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  KzRecord opening = kz_record_new (&kz_rules_reversi, NULL);
  g_autoptr (KzFriendship) host = host_game (&opening, KZ_WHITE, KZ_DEFAULT_RELAY);
  g_autoptr (KzFriendship) read = NULL;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  g_assert (kz_friendship_meet (host, &host->invitation.key));
  read = kz_friendship_from_text (text, NULL);
  g_clear_pointer (&read, kz_friendship_free);
  try_link ((const char *) data, size, host);
  try_letters (text, host);
  return 0;
}
