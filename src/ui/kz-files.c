/* Opening and saving games. An open that fails changes nothing. */

#include "kz-files.h"

#include <glib/gi18n.h>
#include <string.h>

#include "common/kz-compat.h"
#include "dialogs/kz-game-chooser.h"
#include "kz-key-file.h"
#include "kz-loader.h"
#include "kz-saved-game.h"
#include "stones/kz-stone-page.h"

static KzNotice *
get_notice (KzWindow *window)
{
  return kz_page_get_notice (kz_window_get_page (window));
}

static void
refuse (KzWindow *window, const char *cause)
{
  kz_notice_show (get_notice (window), KZ_NOTICE_PROBLEM, _ ("The game could not be opened. %s"),
                  cause);
}

static void
open_entry (GtkWidget *widget, const KzEntry *entry)
{
  KzWindow *window = KZ_WINDOW (widget);

  if (entry->error)
    refuse (window, entry->error->message);
  else if (entry->record.n_moves == 0 && entry->record.id[0] == '\0')
    refuse (window, _ ("No moves were found in the text"));
  else
    kz_window_open_record (window, &entry->record);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = kz_load_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (!entries)
    refuse (window, error->message);
  else if (entries->len == 1)
    open_entry (window, entries->pdata[0]);
  else
    kz_game_chooser_present (window, entries, open_entry);
}

void
kz_files_open (KzWindow *window, GFile *file)
{
  kz_load_file_async (file, kz_window_get_cancellable (window), on_loaded, window);
}

void
kz_files_open_text (KzWindow *window, GBytes *text)
{
  kz_load_bytes_async (text, kz_window_get_cancellable (window), on_loaded, window);
}

static GtkFileFilter *
new_filter (gboolean with_foreign)
{
  static const char *const foreign[] = { "txt", "pgn", "ggf", "sgf" };
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Games"));
  gtk_file_filter_add_suffix (filter, "kazuhasami");
  for (gsize i = 0; with_foreign && i < G_N_ELEMENTS (foreign); i++)
    gtk_file_filter_add_suffix (filter, foreign[i]);
  return filter;
}

static void
on_open_chosen (GFile *file, gpointer window)
{
  kz_files_open (window, file);
}

void
kz_files_choose_and_open (KzWindow *window)
{
  kz_choose_file (GTK_WINDOW (window), NULL, new_filter (TRUE), on_open_chosen);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (KzPage) page = data;
  g_autoptr (GError) error = NULL;

  if (g_file_replace_contents_finish (G_FILE (file), result, NULL, &error))
    kz_page_say (page, _ ("Game saved"));
  else
    kz_notice_show (kz_page_get_notice (page), KZ_NOTICE_PROBLEM,
                    _ ("The game could not be saved. %s"), error->message);
  g_application_release (g_application_get_default ());
}

static void
on_save_chosen (GFile *target, gpointer window)
{
  KzPage *page = kz_window_get_page (window);
  g_autoptr (GKeyFile) file = kz_key_file_new ();
  g_autoptr (GBytes) bytes = NULL;
  KzRecord record;
  char *text;

  /* A second launch can switch games while the dialog is open. */
  if (!KZ_IS_STONE_PAGE (page))
    return;
  record = kz_stone_page_get_record (KZ_STONE_PAGE (page));
  kz_saved_game_write (&record, file, KZ_FILE_GROUP);
  text = g_key_file_to_data (file, NULL, NULL);
  bytes = g_bytes_new_take (text, strlen (text));
  /* Closing the window must not cut the writing short. */
  g_application_hold (g_application_get_default ());
  g_file_replace_contents_bytes_async (target, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                       on_saved, g_object_ref (page));
}

void
kz_files_choose_and_save (KzWindow *window)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%Y-%m-%d-%H%M.kazuhasami");

  kz_choose_file (GTK_WINDOW (window), name, new_filter (FALSE), on_save_chosen);
}
