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
  g_free (entry->names[KZ_WHITE]);
  g_free (entry->names[KZ_BLACK]);
  g_free (entry->source);
  g_clear_error (&entry->error);
  g_clear_pointer (&entry->saved, kz_saved_game_free);
  g_free (entry);
}

GPtrArray *
kz_entries_new (void)
{
  return g_ptr_array_new_with_free_func (entry_free);
}

/* Takes `error`, which may be NULL. */
KzEntry *
kz_entries_add (GPtrArray *entries, const KzRecord *record, GError *error)
{
  KzEntry *entry = g_new (KzEntry, 1);

  *entry = (KzEntry){ *record, .error = error, .date = { KZ_DATE_UNKNOWN } };
  g_ptr_array_add (entries, entry);
  return entry;
}

/* Takes `error`. Without one, the fault is that there are no moves. */
void
kz_entries_add_fault (GPtrArray *entries, GError *error)
{
  if (!error)
    kz_refuse_no_moves (&error);
  kz_entries_add (entries, &(KzRecord){ .rules = &kz_rules_reversi }, error);
}

gboolean
kz_entries_are_full (const GPtrArray *entries)
{
  return entries->len > KZ_MAX_GAMES;
}

/* NULL if it says nothing: PGN writes question marks for what is not known. */
static char *
bound_part (const char *part)
{
  g_autofree char *name = kz_text_bound_name (part);

  return name && name[strspn (name, "?. ")] ? g_steal_pointer (&name) : NULL;
}

static void
append_part (GString *title, const char *separator, const char *part)
{
  g_autofree char *name = bound_part (part), *caption = kz_text_bound (name, MAX_CAPTION_LENGTH);

  if (caption)
    g_string_append_printf (title, "%s%s", title->len > 0 ? separator : "", caption);
}

void
kz_entry_set_caption (KzEntry *entry, KzCaption caption)
{
  GString *title = g_string_new (NULL);

  append_part (title, "", caption.black);
  append_part (title, " – ", caption.white);
  append_part (title, ", ", caption.event);
  append_part (title, ", ", caption.date);
  g_free (entry->title);
  entry->title = g_string_free (title, title->len == 0);
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    g_free (entry->names[color]);
    entry->names[color] = bound_part (color == KZ_WHITE ? caption.white : caption.black);
  }
  entry->date = kz_date_read (caption.date);
}

/* A UUID from a text, so that a record which is opened twice is kept once. */
static void
derive_id (char id[KZ_ID_SIZE], const char *text)
{
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, text, -1);

  g_snprintf (id, KZ_ID_SIZE, "%.8s-%.4s-5%.3s-8%.3s-%.12s", sum, sum + 8, sum + 12, sum + 15,
              sum + 18);
}

/* For an entry that has no error. */
KzSavedGame *
kz_entry_to_game (const KzEntry *entry, GError **error)
{
  g_autoptr (KzSavedGame) game = NULL;

  if (entry->saved)
    return kz_saved_game_copy (entry->saved);
  game = kz_saved_game_from_list (&entry->record);
  game->details.date = entry->date;
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    game->details.seats[color].name = g_intern_string (entry->names[color]);
  if (entry->source) {
    if (!entry->annotate (entry->source, game->tree, error))
      return NULL;
    kz_game_tree_choose (game->tree, &entry->record);
    game->details.ended |= game->tree->resignation.place != NULL;
    derive_id (game->details.id, entry->source);
  }
  return g_steal_pointer (&game);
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
