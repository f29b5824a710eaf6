/* The base address of a model's server, and the key that goes with it. */

#pragma once

#include <glib.h>

typedef struct {
  const char *name; /* NULL ends the list */
  const char *address;
} KzPreset;

extern const KzPreset kz_presets[];

char *kz_address_clean (const char *typed, GError **error);
gboolean kz_address_check_allowed (const char *address, GError **error);
gboolean kz_address_is_local (const char *address);
gboolean kz_address_is_anthropic (const char *address);
gboolean kz_address_exposes_key (const char *address);
char *kz_key_clean (const char *typed, const char *address, GError **error);
char *kz_key_hide (const char *key, const char *text);
