/* Reads what is whole of a stored key file, group by group, and puts damaged files out of harm's
 * way. */

#pragma once

#include <glib.h>

typedef struct {
  int n_lost;    /* records */
  GError *cause; /* of the first loss */
} KzDamage;

void kz_damage_note (KzDamage *damage, GError *cause);
char *kz_damage_describe (const KzDamage *damage, const char *path);
void kz_damage_clear (KzDamage *damage);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KzDamage, kz_damage_clear)

GKeyFile *kz_key_file_salvage (const char *text, gsize size, int newest_version, GError **error);
char *kz_set_aside (const char *path, GError **error);
