/* Keys, and the sealing of what goes through the relay: X25519, HKDF and ChaCha20-Poly1305. */

#pragma once

#include <glib.h>

/* The relay takes no longer message, and this much text fits in one. */
#define KZ_MAX_SEALED_BYTES 4095
#define KZ_MAX_UNSEALED_BYTES 3000

typedef struct {
  guint8 bytes[32];
} KzSealKey;

/* Where messages go, and what seals them. */
typedef struct {
  char topic[33];
  KzSealKey key;
} KzChannel;

KzSealKey kz_seal_make_secret (void);
KzSealKey kz_seal_get_public (const KzSealKey *secret);
gboolean kz_seal_agree (const KzSealKey *secret, const KzSealKey *other, KzSealKey *shared);
KzSealKey kz_seal_derive (const KzSealKey *root, const char *purpose);
KzChannel kz_seal_derive_channel (const KzSealKey *root, const char *writer);
char *kz_seal_key_to_text (const KzSealKey *key);
gboolean kz_seal_key_from_text (const char *text, KzSealKey *key);
char *kz_seal (const KzChannel *channel, const char *text);
char *kz_unseal (const KzChannel *channel, const char *sealed);
