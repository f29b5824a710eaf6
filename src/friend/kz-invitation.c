/* A code is base32 of: the key; the rules' place in kz_all_rules, times two, plus the host's
 * colour; each dealt move's cell and, if stones have them, number; a checksum that covers the relay
 * too. */

#include "kz-invitation.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-address.h"
#include "kz-error.h"

#define PREFIX KZ_LINK_SCHEME ":"
#define VERSION "1/"
#define CARRIED "move/"
#define RELAY "?relay="
#define CHECKSUM_SIZE 4
#define HEAD_SIZE (sizeof (KzSealKey) + 1)
#define MAX_LINK_BYTES (2 * (gsize) KZ_MAX_SEALED_BYTES)

static const char digits[] = "abcdefghijklmnopqrstuvwxyz234567";

static gboolean
is_plain (const char *text, const char *punctuation)
{
  while (g_ascii_isalnum (*text) || (*text && strchr (punctuation, *text)))
    text++;
  return !*text;
}

/* The one spelling of a relay's address. It is ASCII, so that it cannot pass for another. */
char *
kz_relay_address_clean (const char *typed, GError **error)
{
  g_autofree char *address = kz_address_clean (*typed ? typed : KZ_DEFAULT_RELAY, NULL);

  if (!address || strlen (address) > KZ_MAX_RELAY_BYTES || !is_plain (address, ":/.-_~[]"))
    kz_fail (error, _ ("The relay’s address must look like %s"), KZ_DEFAULT_RELAY);
  else if (kz_address_exposes_key (address))
    kz_fail (error, _ ("A relay on another machine must use https"));
  else
    return g_steal_pointer (&address);
  return NULL;
}

static void
append_base32 (GString *text, const GByteArray *bytes)
{
  guint bits = 0, n_bits = 0;

  for (guint i = 0; i < bytes->len; i++) {
    bits = (bits & 0xff) << 8 | bytes->data[i];
    for (n_bits += 8; n_bits >= 5; n_bits -= 5)
      g_string_append_c (text, digits[bits >> (n_bits - 5) & 31]);
  }
  if (n_bits > 0)
    g_string_append_c (text, digits[bits << (5 - n_bits) & 31]);
}

/* Returns where the digits end. */
static const char *
read_base32 (const char *text, GByteArray *bytes)
{
  guint bits = 0, n_bits = 0;

  for (const char *digit; *text && (digit = strchr (digits, g_ascii_tolower (*text))); text++) {
    bits = (bits & 0xff) << 5 | (digit - digits);
    n_bits += 5;
    if (n_bits >= 8) {
      n_bits -= 8;
      g_byte_array_append (bytes, &(guint8){ bits >> n_bits }, 1);
    }
  }
  return text;
}

static KzSealKey
sum_up (const guint8 *bytes, gsize size, const char *relay)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  KzSealKey sum;

  g_checksum_update (checksum, bytes, size);
  g_checksum_update (checksum, (const guint8 *) relay, -1);
  g_checksum_get_digest (checksum, sum.bytes, &(gsize){ sizeof sum });
  return sum;
}

char *
kz_invitation_write (const KzInvitation *invitation)
{
  const KzRecord *opening = &invitation->opening;
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  GString *link = g_string_new (PREFIX VERSION);
  KzSealKey sum;
  int rules = 0;

  while (kz_all_rules[rules] != opening->rules)
    rules++;
  g_byte_array_append (bytes, invitation->key.bytes, sizeof invitation->key);
  g_byte_array_append (bytes, &(guint8){ 2 * rules + invitation->host }, 1);
  for (int i = 0; i < opening->n_moves; i++)
    g_byte_array_append (bytes, (guint8[]){ opening->moves[i].cell, opening->moves[i].stone },
                         1 + opening->rules->numbered);
  sum = sum_up (bytes->data, bytes->len, invitation->relay);
  append_base32 (link, g_byte_array_append (bytes, sum.bytes, CHECKSUM_SIZE));
  if (!g_str_equal (invitation->relay, KZ_DEFAULT_RELAY))
    g_string_append_printf (link, RELAY "%s", invitation->relay);
  return g_string_free (link, FALSE);
}

static gboolean
refuse_damaged (GError **error)
{
  return kz_fail (error, _ ("The invitation is damaged or cut short. Ask for it again."));
}

static gboolean
refuse_newer (GError **error)
{
  g_set_error_literal (error, KZ_ERROR, KZ_ERROR_TOO_NEW,
                       _ ("The invitation is from a newer version. Update Kazuhasami."));
  return FALSE;
}

static gboolean
read_game (const guint8 *bytes, gsize size, KzInvitation *invitation, GError **error)
{
  const KzRules *const *rules = kz_all_rules;
  KzDraft draft;
  gsize step;

  for (int i = 0; *rules && i < bytes[0] / 2; i++)
    rules++;
  if (!*rules)
    return refuse_newer (error);
  step = 1 + (*rules)->numbered;
  kz_draft_init (&draft, *rules, NULL);
  for (gsize i = 1; i < size; i += step) {
    if (i + step > size || bytes[i] >= KZ_CELLS ||
        !kz_draft_play (&draft, (KzMove){ step > 1 ? bytes[i + 1] : 0, bytes[i] }, "", NULL))
      return refuse_damaged (error);
  }
  invitation->host = bytes[0] % 2;
  invitation->opening = draft.record;
  return !kz_record_is_finished (&draft.record) || refuse_damaged (error);
}

/* A desktop may put slashes after the scheme. */
static const char *
skip_scheme (const char *link)
{
  if (!g_str_has_prefix (link, PREFIX))
    return "";
  link += strlen (PREFIX);
  return link + strspn (link, "/");
}

gboolean
kz_invitation_read (const char *link, KzInvitation *invitation, GError **error)
{
  const char *rest = skip_scheme (link), *relay;
  gsize n_digits = strspn (rest, "0123456789"), size;
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autofree char *clean = NULL;
  KzSealKey sum;

  if (!g_str_has_prefix (rest, VERSION))
    return n_digits > 0 && rest[n_digits] == '/' ? refuse_newer (error) : refuse_damaged (error);
  rest = read_base32 (rest + strlen (VERSION), bytes);
  relay = g_str_has_prefix (rest, RELAY) ? rest + strlen (RELAY) : KZ_DEFAULT_RELAY;
  if (bytes->len < HEAD_SIZE + CHECKSUM_SIZE)
    return refuse_damaged (error);
  size = bytes->len - CHECKSUM_SIZE;
  sum = sum_up (bytes->data, size, relay);
  if (memcmp (sum.bytes, bytes->data + size, CHECKSUM_SIZE) != 0)
    return refuse_damaged (error);
  clean = kz_relay_address_clean (relay, error);
  if (!clean)
    return FALSE;
  g_strlcpy (invitation->relay, clean, sizeof invitation->relay);
  memcpy (&invitation->key, bytes->data, sizeof (KzSealKey));
  return read_game (bytes->data + sizeof (KzSealKey), size - sizeof (KzSealKey), invitation, error);
}

/* The first link among any other bytes, without the sentence's punctuation; or NULL. */
char *
kz_friend_link_find (const char *text, gsize length)
{
  for (gsize i = 0; i + strlen (PREFIX) < length; i++) {
    gsize end = i + strlen (PREFIX);

    if (memcmp (text + i, PREFIX, strlen (PREFIX)) != 0)
      continue;
    while (end < length && end - i < MAX_LINK_BYTES &&
           (g_ascii_isalnum (text[end]) || (text[end] && strchr (":/.-_~?=[]", text[end]))))
      end++;
    while (end > i + strlen (PREFIX) && strchr (":.?_~", text[end - 1]))
      end--;
    if (end > i + strlen (PREFIX) && text[end - 1] == ']' && !memchr (text + i, '[', end - i))
      end--;
    if (memchr (text + i, '/', end - i) || (i == 0 && end > strlen (PREFIX)))
      return g_strndup (text + i, end - i);
  }
  return NULL;
}

/* In base32, since messengers take some signs of base64 for formatting. */
char *
kz_friend_link_from_sealed (const char *sealed)
{
  GString *link = g_string_new (PREFIX CARRIED);
  gsize size;
  guint8 *data = g_base64_decode (sealed, &size);
  g_autoptr (GByteArray) bytes = g_byte_array_new_take (data, size);

  append_base32 (link, bytes);
  return g_string_free (link, FALSE);
}

/* NULL if the link is of another kind. */
char *
kz_friend_link_to_sealed (const char *link)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  if (!g_str_has_prefix (skip_scheme (link), CARRIED))
    return NULL;
  read_base32 (skip_scheme (link) + strlen (CARRIED), bytes);
  return g_base64_encode (bytes->data, bytes->len);
}
