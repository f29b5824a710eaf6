#include "kz-seal.h"

#include <gnutls/crypto.h>
#include <nettle/curve25519.h>
#include <string.h>

#define VERSION 1
#define NONCE_SIZE 12
#define TAG_SIZE 16
#define HEAD_SIZE (1 + NONCE_SIZE)

/* With our fixed sizes, only a broken library fails, and to go on would not be safe. */
static void
require (int status)
{
  if (status < 0)
    g_error ("GnuTLS: %s", gnutls_strerror (status));
}

static gnutls_datum_t
as_datum (const void *bytes, gsize size)
{
  return (gnutls_datum_t){ (guint8 *) bytes, size };
}

KzSealKey
kz_seal_make_secret (void)
{
  KzSealKey secret;

  require (gnutls_rnd (GNUTLS_RND_KEY, secret.bytes, sizeof secret));
  return secret;
}

KzSealKey
kz_seal_get_public (const KzSealKey *secret)
{
  KzSealKey key;

  curve25519_mul_g (key.bytes, secret->bytes);
  return key;
}

/* Refuses a public key that would give everyone the same secret. */
gboolean
kz_seal_agree (const KzSealKey *secret, const KzSealKey *other, KzSealKey *shared)
{
  static const KzSealKey zero;

  curve25519_mul (shared->bytes, secret->bytes, other->bytes);
  return gnutls_memcmp (shared, &zero, sizeof zero) != 0;
}

KzSealKey
kz_seal_derive (const KzSealKey *root, const char *purpose)
{
  static const char program[] = "kazuhasami 1";
  KzSealKey extracted, derived;
  gnutls_datum_t input = as_datum (root, sizeof *root), salt = as_datum (program, strlen (program));
  gnutls_datum_t key = as_datum (&extracted, sizeof extracted);
  gnutls_datum_t info = as_datum (purpose, strlen (purpose));

  require (gnutls_hkdf_extract (GNUTLS_MAC_SHA256, &input, &salt, &extracted));
  require (gnutls_hkdf_expand (GNUTLS_MAC_SHA256, &key, &info, &derived, sizeof derived));
  return derived;
}

/* All writers share the topic. Each has its own key, so that nothing can be sent back to it. */
KzChannel
kz_seal_derive_channel (const KzSealKey *root, const char *writer)
{
  KzChannel channel = { .key = kz_seal_derive (root, writer) };
  KzSealKey topic = kz_seal_derive (root, "topic");

  for (gsize i = 0; i < sizeof channel.topic / 2; i++)
    g_snprintf (channel.topic + 2 * i, 3, "%02x", topic.bytes[i]);
  return channel;
}

char *
kz_seal_key_to_text (const KzSealKey *key)
{
  return g_base64_encode (key->bytes, sizeof *key);
}

/* `text` may be NULL. */
gboolean
kz_seal_key_from_text (const char *text, KzSealKey *key)
{
  gsize size = 0;
  g_autofree guint8 *bytes = text ? g_base64_decode (text, &size) : NULL;

  if (size != sizeof *key)
    return FALSE;
  memcpy (key, bytes, size);
  return TRUE;
}

static gnutls_aead_cipher_hd_t
open_cipher (const KzChannel *channel)
{
  gnutls_datum_t key = as_datum (&channel->key, sizeof channel->key);
  gnutls_aead_cipher_hd_t cipher;

  require (gnutls_aead_cipher_init (&cipher, GNUTLS_CIPHER_CHACHA20_POLY1305, &key));
  return cipher;
}

static char *
dup_associated_data (const KzChannel *channel)
{
  return g_strdup_printf ("%c%s", VERSION, channel->topic);
}

/* The version, a nonce and the cipher text, in base64. */
char *
kz_seal (const KzChannel *channel, const char *text)
{
  gnutls_aead_cipher_hd_t cipher = open_cipher (channel);
  g_autofree char *associated = dup_associated_data (channel);
  gsize size = strlen (text) + TAG_SIZE;
  g_autofree guint8 *bytes = g_malloc (HEAD_SIZE + size);

  bytes[0] = VERSION;
  require (gnutls_rnd (GNUTLS_RND_NONCE, bytes + 1, NONCE_SIZE));
  require (gnutls_aead_cipher_encrypt (cipher, bytes + 1, NONCE_SIZE, associated,
                                       strlen (associated), TAG_SIZE, text, strlen (text),
                                       bytes + HEAD_SIZE, &size));
  gnutls_aead_cipher_deinit (cipher);
  return g_base64_encode (bytes, HEAD_SIZE + size);
}

/* NULL unless it was sealed for this channel. The text need not be UTF-8. */
char *
kz_unseal (const KzChannel *channel, const char *sealed)
{
  gsize size = 0, length;
  g_autofree guint8 *bytes =
      strlen (sealed) <= KZ_MAX_SEALED_BYTES ? g_base64_decode (sealed, &size) : NULL;
  g_autofree char *associated = dup_associated_data (channel), *text = g_malloc0 (size + 1);
  gnutls_aead_cipher_hd_t cipher;
  int status;

  if (size < HEAD_SIZE + TAG_SIZE || bytes[0] != VERSION)
    return NULL;
  cipher = open_cipher (channel);
  length = size;
  status =
      gnutls_aead_cipher_decrypt (cipher, bytes + 1, NONCE_SIZE, associated, strlen (associated),
                                  TAG_SIZE, bytes + HEAD_SIZE, size - HEAD_SIZE, text, &length);
  gnutls_aead_cipher_deinit (cipher);
  return status < 0 ? NULL : g_strndup (text, length);
}
