/* Quitting tries every failed save once more, and asks the player if one fails again. */

#include "kz-quit.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "library/kz-files.h"

typedef struct {
  KzFileQueue *files;
  void (*quit) (gpointer window);
  GPtrArray *unsaved;
} Quitting;

#define QUITTING "kz-quitting"

static void
quitting_free (gpointer quitting)
{
  g_clear_pointer (&((Quitting *) quitting)->unsaved, g_ptr_array_unref);
  g_free (quitting);
}

static void
end (gpointer window, gboolean quits)
{
  void (*quit) (gpointer) = ((Quitting *) g_object_get_data (window, QUITTING))->quit;

  g_object_set_data (window, QUITTING, NULL);
  if (quits)
    quit (window);
}

static void ask (gpointer window, const char *failure);

static void
save_next (gpointer window, gboolean saved, const char *failure)
{
  Quitting *quitting = g_object_get_data (window, QUITTING);

  if (saved)
    g_ptr_array_remove_index (quitting->unsaved, 0);
  if (failure)
    ask (window, failure);
  else if (saved && quitting->unsaved->len > 0)
    kz_files_choose_and_save (window, quitting->unsaved->pdata[0], save_next);
  else
    end (window, saved);
}

static void
on_answer (gpointer window, const char *response)
{
  Quitting *quitting = g_object_get_data (window, QUITTING);

  if (g_str_equal (response, "other"))
    kz_files_choose_and_save (window, quitting->unsaved->pdata[0], save_next);
  else
    end (window, g_str_equal (response, "confirm"));
}

static void
ask (gpointer window, const char *failure)
{
  Quitting *quitting = g_object_get_data (window, QUITTING);
  g_autofree char *body = g_strdup_printf (_ ("Your latest play could not be saved. %s"), failure);

  kz_ask (window, _ ("Quit Without Saving?"), body, _ ("_Quit Anyway"),
          quitting->unsaved->len > 0 ? _ ("_Save As…") : NULL, on_answer);
}

static void
check_store (gpointer window)
{
  Quitting *quitting = g_object_get_data (window, QUITTING);

  if (kz_file_queue_is_busy (quitting->files))
    return;
  g_signal_handlers_disconnect_by_func (quitting->files, check_store, window);
  quitting->unsaved = kz_file_queue_list_unsaved (quitting->files);
  if (kz_file_queue_get_failure (quitting->files))
    ask (window, kz_file_queue_get_failure (quitting->files));
  else
    end (window, TRUE);
}

void
kz_quit_when_saved (GtkWidget *window, KzStore *store, void (*quit) (gpointer window))
{
  Quitting quitting = { kz_store_get_files (store), quit };

  if (g_object_get_data (G_OBJECT (window), QUITTING))
    return;
  g_object_set_data_full (G_OBJECT (window), QUITTING, g_memdup2 (&quitting, sizeof quitting),
                          quitting_free);
  g_signal_connect_object (quitting.files, "notify::busy", G_CALLBACK (check_store), window,
                           G_CONNECT_SWAPPED);
  kz_file_queue_retry (quitting.files);
  check_store (window);
}
