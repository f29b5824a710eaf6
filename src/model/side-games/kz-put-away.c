#include "kz-put-away.h"

#include <string.h>

#define MAX_GAMES 10

/* Takes `game`. */
void
kz_put_away_add (GQueue *games, GKeyFile *game, gboolean as_latest)
{
  (as_latest ? g_queue_push_head : g_queue_push_tail) (games, game);
  if (games->length > MAX_GAMES)
    g_key_file_unref (g_queue_pop_tail (games));
}

/* Copies the groups whose names begin with `old`, with `new` in its place. Returns if there are
 * any. */
static gboolean
copy_groups (GKeyFile *from, const char *old, GKeyFile *to, const char *new)
{
  g_auto (GStrv) groups = g_key_file_get_groups (from, NULL);
  gboolean found = FALSE;

  for (char **group = groups; *group; group++) {
    g_auto (GStrv) keys =
        g_str_has_prefix (*group, old) ? g_key_file_get_keys (from, *group, NULL, NULL) : NULL;

    for (char **key = keys; key && *key; key++) {
      g_autofree char *name = g_strconcat (new, *group + strlen (old), NULL);
      g_autofree char *value = g_key_file_get_value (from, *group, *key, NULL);

      if (!g_str_equal (*key, "Salvaged"))
        g_key_file_set_value (to, name, *key, value);
      found = TRUE;
    }
  }
  return found;
}

void
kz_put_away_write (GQueue *games, GKeyFile *file)
{
  for (guint i = 0; i < games->length; i++) {
    g_autofree char *prefix = g_strdup_printf ("Previous %u ", i + 1);

    copy_groups (g_queue_peek_nth (games, i), "", file, prefix);
  }
}

/* `scratch` is room for one game, in which each is checked. */
void
kz_put_away_read (GQueue *games, GKeyFile *file, KzGameReader read, gpointer scratch,
                  KzDamage *damage)
{
  for (int number = 1; number <= MAX_GAMES; number++) {
    g_autofree char *prefix = g_strdup_printf ("Previous %d ", number);
    g_autoptr (GKeyFile) game = g_key_file_new ();
    GError *cause = NULL;

    if (!copy_groups (file, prefix, game, ""))
      continue;
    if (read (game, scratch, &cause))
      g_queue_push_tail (games, g_steal_pointer (&game));
    else
      kz_damage_note (damage, cause);
  }
}

void
kz_put_away_clear (GQueue *games)
{
  g_queue_clear_full (games, (GDestroyNotify) g_key_file_unref);
}
