#include "kz-entry.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "kz-error.h"
#include "kz-position-text.h"
#include "kz-text.h"

#define MAX_CAPTION_LENGTH 60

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

/* Takes `title` and `error`. Without `error`, the fault is that there are no moves. */
void
kz_entries_add_fault (GPtrArray *entries, char *title, GError *error)
{
  if (!error)
    kz_refuse_no_moves (&error);
  kz_entries_add (entries, &(KzRecord){ .rules = &kz_rules_reversi }, title, error);
}

gboolean
kz_entries_are_full (const GPtrArray *entries)
{
  return entries->len > KZ_MAX_GAMES;
}

static void
append_part (GString *title, const char *separator, const char *part)
{
  g_autofree char *name = kz_text_bound_name (part);
  g_autofree char *caption = kz_text_bound (name, MAX_CAPTION_LENGTH);

  /* PGN writes question marks for what is not known. */
  if (!caption || !caption[strspn (caption, "?. ")])
    return;
  if (title->len > 0)
    g_string_append (title, separator);
  g_string_append (title, caption);
}

char *
kz_title_new (KzCaption caption)
{
  GString *title = g_string_new (NULL);

  append_part (title, "", caption.black);
  append_part (title, " – ", caption.white);
  append_part (title, ", ", caption.event);
  append_part (title, ", ", caption.date);
  return g_string_free (title, title->len == 0);
}

gboolean
kz_check_board_size (const char *size, GError **error)
{
  static const char *const standard[] = { "8", "8:8", "8x8", NULL };
  g_autofree char *excerpt = kz_text_excerpt (size, "\n");

  return g_strv_contains (standard, size) ||
         kz_fail (error, _ ("The board size is %s, and only 8×8 can be played"), excerpt);
}

/* `name` is what a file calls its game, or NULL. */
gboolean
kz_check_variant (const char *name, GError **error)
{
  static const char *const same[] = { "",        "?",        "standard", "normal",        "reversi",
                                      "othello", "reversi1", "xot",      "from position", NULL };
  g_autofree char *lower = g_ascii_strdown (name ? name : "", -1);
  g_autofree char *excerpt = kz_text_excerpt (name ? name : "", "\n");

  return g_strv_contains (same, lower) ||
         kz_fail (error, _ ("This is a game of %s, not of %s"), excerpt, "reversi");
}

/* Begins a game of Reversi at `start`, where a side that has no move passes. */
gboolean
kz_draft_start (KzDraft *draft, KzPosition start, GError **error)
{
  gboolean playable = kz_start_settle (&kz_rules_reversi, &start, error);

  kz_draft_init (draft, &kz_rules_reversi, &start);
  return playable;
}

gboolean
kz_refuse_no_moves (GError **error)
{
  return kz_fail (error, _ ("No moves were found in the text"));
}
