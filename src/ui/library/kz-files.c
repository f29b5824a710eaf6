#include "kz-files.h"

#include <glib/gi18n.h>
#include <string.h>

#include "common/kz-compat.h"
#include "kz-archive.h"
#include "kz-error.h"
#include "kz-game-chooser.h"
#include "kz-loader.h"

typedef struct {
  GtkWindow *window; /* weak */
  KzOpenedFunc opened;
  GCancellable *work;
} Opening;

typedef struct {
  GtkWidget *widget; /* weak */
  GBytes *text;
  KzSavedFunc saved;
} Saving;

static Opening *
opening_new (GtkWindow *window, KzOpenedFunc opened)
{
  Opening *opening = g_new0 (Opening, 1);

  g_set_weak_pointer (&opening->window, window);
  opening->opened = opened;
  return opening;
}

static void
opening_free (gpointer opening, GClosure *unused)
{
  g_clear_weak_pointer (&((Opening *) opening)->window);
  g_free (opening);
}

static void
open_entry (Opening *opening, const KzEntry *entry)
{
  if (entry->error)
    opening->opened (opening->window, NULL, entry->error->message);
  else if (entry->record.n_moves == 0 && !entry->saved && !entry->source &&
           kz_record_has_standard_start (&entry->record))
    opening->opened (opening->window, NULL, _ ("No moves were found in the text"));
  else
    opening->opened (opening->window, entry, NULL);
}

static void
on_loaded (gpointer data, GPtrArray *entries, const GError *error)
{
  Opening *opening = data;

  if (opening->window && entries && entries->len > 1) {
    GtkWidget *chooser = kz_game_chooser_new (entries);

    g_signal_connect_data (chooser, "chosen", G_CALLBACK (open_entry), opening, opening_free,
                           G_CONNECT_SWAPPED);
    kz_dialog_present (kz_dialog_new (_ ("Choose a Game"), chooser, 460, 520),
                       GTK_WIDGET (opening->window));
    return;
  }
  if (opening->window && entries)
    open_entry (opening, entries->pdata[0]);
  else if (opening->window)
    opening->opened (opening->window, NULL, error->message);
  opening_free (opening, NULL);
}

void
kz_files_open (GtkWindow *window, GFile *file, KzOpenedFunc opened)
{
  Opening *opening = opening_new (window, opened);

  kz_load_games (&opening->work, file, NULL, on_loaded, opening);
}

void
kz_files_open_text (GtkWindow *window, GBytes *text, KzOpenedFunc opened)
{
  Opening *opening = opening_new (window, opened);

  kz_load_games (&opening->work, NULL, text, on_loaded, opening);
}

static GtkFileFilter *
new_filter (gboolean with_foreign)
{
  static const char *const foreign[] = {
    "txt", "pgn", "ggf", "sgf", "json", "jsonl", "obf", "wtb"
  };
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Games"));
  gtk_file_filter_add_suffix (filter, "kazuhasami");
  for (gsize i = 0; with_foreign && i < G_N_ELEMENTS (foreign); i++)
    gtk_file_filter_add_suffix (filter, foreign[i]);
  /* For a game saved without its extension. Flatpak exports our type without its magic, so the
   * portal takes such a file for plain text, of which our type is a kind. */
  if (with_foreign)
    gtk_file_filter_add_mime_type (filter, "text/plain");
  return filter;
}

static void
on_open_chosen (GFile *file, gpointer opening)
{
  if (file)
    kz_load_games (&((Opening *) opening)->work, file, NULL, on_loaded, opening);
  else
    opening_free (opening, NULL);
}

void
kz_files_choose_and_open (GtkWindow *window, KzOpenedFunc opened)
{
  kz_choose_file (window, _ ("Open Game"), NULL, new_filter (TRUE), on_open_chosen,
                  opening_new (window, opened));
}

static void
end_saving (Saving *saving, gboolean saved, const char *failure)
{
  if (saving->widget)
    saving->saved (saving->widget, saved, failure);
  g_clear_weak_pointer (&saving->widget);
  g_bytes_unref (saving->text);
  g_free (saving);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer saving)
{
  g_autoptr (GError) error = NULL;
  gboolean saved = g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);
  g_autofree char *path = g_file_get_parse_name (G_FILE (file));
  g_autofree char *why =
      kz_explain_failed_write (path, g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE));
  g_autofree char *failure =
      saved ? NULL : g_strdup_printf (_ ("The file could not be saved. %s"), why);

  end_saving (saving, saved, failure);
  g_application_release (g_application_get_default ());
}

static void
on_save_chosen (GFile *target, gpointer data)
{
  Saving *saving = data;

  if (!target) {
    end_saving (saving, FALSE, NULL);
    return;
  }
  /* Closing the window must not cut the writing short. */
  g_application_hold (g_application_get_default ());
  g_file_replace_contents_bytes_async (target, saving->text, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                       on_saved, saving);
}

/* Takes `filter`. */
static void
choose_and_write (GtkWidget *widget, const char *title, GBytes *text, const char *suffix,
                  GtkFileFilter *filter, KzSavedFunc saved)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *stem = g_date_time_format (now, "%Y-%m-%d-%H%M");
  g_autofree char *name = g_strjoin (".", stem, suffix, NULL);
  Saving *saving = g_new (Saving, 1);

  *saving = (Saving){ NULL, g_bytes_ref (text), saved };
  g_set_weak_pointer (&saving->widget, widget);
  kz_choose_file (GTK_WINDOW (gtk_widget_get_root (widget)), title, name, filter, on_save_chosen,
                  saving);
}

/* Takes `text`, which is the game as it is now, whatever happens while the dialog is open. */
void
kz_files_choose_and_export (GtkWidget *widget, char *text, const char *suffix, KzSavedFunc saved)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  choose_and_write (widget, _ ("Save Game"), bytes, suffix,
                    new_filter (!g_str_equal (suffix, "kazuhasami")), saved);
}

void
kz_files_choose_and_save (GtkWidget *widget, const KzSavedGame *game, KzSavedFunc saved)
{
  kz_files_choose_and_export (widget, kz_saved_game_to_text (game), "kazuhasami", saved);
}

static GtkFileFilter *
new_library_filter (void)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Libraries"));
  gtk_file_filter_add_suffix (filter, KZ_ARCHIVE_SUFFIX);
  gtk_file_filter_add_pattern (filter, "library*.db");
  return filter;
}

void
kz_files_choose_and_save_library (GtkWidget *widget, GBytes *archive, KzSavedFunc saved)
{
  choose_and_write (widget, _ ("Export All"), archive, KZ_ARCHIVE_SUFFIX, new_library_filter (),
                    saved);
}

typedef struct {
  GtkWidget *widget; /* weak */
  KzReadFunc read;
  GCancellable *work;
} Reading;

static void
end_reading (gpointer data, GBytes *contents, const GError *error)
{
  Reading *reading = data;

  if (reading->widget && (contents || error))
    reading->read (reading->widget, contents, error ? error->message : NULL);
  g_clear_weak_pointer (&reading->widget);
  g_free (reading);
}

static void
on_library_chosen (GFile *file, gpointer reading)
{
  if (file)
    kz_load_contents (&((Reading *) reading)->work, file, KZ_ARCHIVE_MAX_BYTES, end_reading,
                      reading);
  else
    end_reading (reading, NULL, NULL);
}

void
kz_files_choose_and_read_library (GtkWidget *widget, KzReadFunc read)
{
  Reading *reading = g_new0 (Reading, 1);

  g_set_weak_pointer (&reading->widget, widget);
  reading->read = read;
  kz_choose_file (GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Import"), NULL,
                  new_library_filter (), on_library_chosen, reading);
}
