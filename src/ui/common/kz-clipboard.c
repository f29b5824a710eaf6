#include "kz-clipboard.h"

#include <glib/gi18n.h>

#include "kz-loader.h"

typedef struct {
  GtkWidget *widget;
  gsize limit;
  KzPastedFunc pasted;
} Request;

void
kz_clipboard_copy (KzPage *page, const char *text, const char *confirmation)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (page)), text);
  kz_page_say (page, confirmation);
}

/* Takes `request`. `text` is NULL if the clipboard gave none. */
static void
answer (Request *request, GBytes *text)
{
  GtkWidget *page = gtk_widget_get_ancestor (request->widget, KZ_TYPE_PAGE);

  /* The window may have closed meanwhile. */
  if (page && gtk_widget_get_root (page)) {
    if (text && g_bytes_get_size (text) > 0)
      request->pasted (request->widget, text);
    else
      kz_page_say (KZ_PAGE (page), _("There is no text on the clipboard"));
  }
  g_object_unref (request->widget);
  g_free (request);
}

static void
on_read (GObject *stream, GAsyncResult *result, gpointer request)
{
  g_autoptr (GBytes) text = kz_read_stream_finish (result, NULL);

  answer (request, text);
}

static void
on_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  Request *request = data;

  if (stream)
    kz_read_stream_async (stream, request->limit, NULL, on_read, request);
  else
    answer (request, NULL);
}

/* Hands the clipboard's text to `pasted` unchecked, cut off soon after `limit`, or says that there
 * is none. `widget` is a page or lies in one. */
void
kz_clipboard_paste (GtkWidget *widget, gsize limit, KzPastedFunc pasted)
{
  const char *types[] = { "text/plain;charset=utf-8", "text/plain", NULL };
  Request *request = g_new (Request, 1);

  *request = (Request){ g_object_ref (widget), limit, pasted };
  gdk_clipboard_read_async (gtk_widget_get_clipboard (widget), types, G_PRIORITY_DEFAULT, NULL,
                            on_opened, request);
}
