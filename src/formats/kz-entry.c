#include "kz-entry.h"

#include <glib/gi18n-lib.h>

#include "kz-error.h"

static void
entry_free (gpointer data)
{
  KzEntry *entry = data;

  g_free (entry->title);
  g_clear_error (&entry->error);
  g_clear_pointer (&entry->saved, kz_saved_game_free);
  g_free (entry);
}

GPtrArray *
kz_entries_new (void)
{
  return g_ptr_array_new_with_free_func (entry_free);
}

/* Takes `title` and `error`, which may be NULL. */
KzEntry *
kz_entries_add (GPtrArray *entries, const KzRecord *record, char *title, GError *error)
{
  KzEntry *entry = g_new (KzEntry, 1);

  *entry = (KzEntry){ *record, title, error };
  g_ptr_array_add (entries, entry);
  return entry;
}

char *
kz_title_new (const char *black, const char *white, const char *date)
{
  if (!black || !white)
    return g_strdup (date);
  return g_strconcat (black, " – ", white, date ? ", " : NULL, date, NULL);
}

gboolean
kz_check_board_size (const char *size, GError **error)
{
  static const char *const standard[] = { "8", "8:8", "8x8", NULL };

  return g_strv_contains (standard, size) ||
         kz_fail (error, _ ("The board size is %s, and only 8×8 can be played"), size);
}

gboolean
kz_refuse_start (GError **error)
{
  return kz_fail (error, _ ("The game has another starting position than the standard one"));
}

gboolean
kz_check_start (guint64 black, guint64 white, KzColor to_move, GError **error)
{
  KzPosition standard;
  KzPosition given = { .stones = { [KZ_WHITE] = white, [KZ_BLACK] = black }, .to_move = to_move };

  kz_rules_reversi.start (&standard);
  return kz_position_equal (&given, &standard) || kz_refuse_start (error);
}
