/* The texts that friends send each other through a messenger:
 *
 *   kazuhasami:1/CODE[?relay=ADDRESS]   an invitation
 *   kazuhasami:move/SEALED              a message that the relay could not carry */

#pragma once

#include "kz-record.h"
#include "kz-seal.h"

#define KZ_LINK_SCHEME "kazuhasami"
#define KZ_DEFAULT_RELAY "https://ntfy.sh"
#define KZ_MAX_RELAY_BYTES 200

typedef struct {
  KzSealKey key;    /* the host's public one, which only those who are invited know */
  KzRecord opening; /* the moves that were dealt, from the standard start */
  KzColor host;     /* in the first game */
  char relay[KZ_MAX_RELAY_BYTES + 1];
} KzInvitation;

char *kz_relay_address_clean (const char *typed, GError **error);
char *kz_invitation_write (const KzInvitation *invitation);
gboolean kz_invitation_read (const char *link, KzInvitation *invitation, GError **error);
char *kz_friend_link_find (const char *text, gsize length);
char *kz_friend_link_from_sealed (const char *sealed);
char *kz_friend_link_to_sealed (const char *link);
