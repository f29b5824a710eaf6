#include "kz-clipboard.h"

#include <glib/gi18n.h>

#include "kz-loader.h"

typedef struct {
  GtkWidget *widget;
  gsize limit;
  KzPastedFunc pasted;
} Request;

/* On Wayland only the active window may copy, and another is not told of the refusal. */
gboolean
kz_clipboard_can_copy (KzPage *page)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (page));
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (page));

  return (root && gtk_window_is_active (GTK_WINDOW (root))) ||
         !g_str_equal (G_OBJECT_TYPE_NAME (display), "GdkWaylandDisplay");
}

void
kz_clipboard_copy (KzPage *page, const char *text, const char *confirmation)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (page)), text);
  kz_page_say (page, confirmation);
}

/* A friend's link means the same wherever it is pasted. Returns whether `text` holds one. */
gboolean
kz_open_friend_link (GtkWidget *widget, const char *text, gsize length)
{
  g_autofree char *link = kz_friend_link_find (text, length);

  return link && gtk_widget_activate_action (widget, "win.open-link", "s", link);
}

/* Takes `request`. `text` is NULL if the clipboard gave none. */
static void
answer (Request *request, GBytes *text)
{
  GtkWidget *page = gtk_widget_get_ancestor (request->widget, KZ_TYPE_PAGE);

  /* The window may have closed meanwhile. */
  if (page && gtk_widget_get_root (page)) {
    if (!text || g_bytes_get_size (text) == 0)
      kz_page_say (KZ_PAGE (page), _ ("There is no text on the clipboard"));
    else if (!kz_open_friend_link (page, g_bytes_get_data (text, NULL), g_bytes_get_size (text)))
      request->pasted (request->widget, text);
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

/* Some programs answer a request for text with whatever they hold. No types at all may only mean
 * that the list is still on its way. */
static gboolean
offers_only_other_things (GdkClipboard *clipboard)
{
  gsize n_types;
  const char *const *types =
      gdk_content_formats_get_mime_types (gdk_clipboard_get_formats (clipboard), &n_types);

  for (gsize i = 0; i < n_types; i++) {
    if (g_str_has_prefix (types[i], "text/plain"))
      return FALSE;
  }
  return n_types > 0;
}

/* Hands the clipboard's text to `pasted` unchecked, cut off soon after `limit`, or says that there
 * is none. `widget` is a page or lies in one. */
void
kz_clipboard_paste (GtkWidget *widget, gsize limit, KzPastedFunc pasted)
{
  const char *types[] = { "text/plain;charset=utf-8", "text/plain", NULL };
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);
  Request *request = g_new (Request, 1);

  *request = (Request){ g_object_ref (widget), limit, pasted };
  if (offers_only_other_things (clipboard))
    answer (request, NULL);
  else
    gdk_clipboard_read_async (clipboard, types, G_PRIORITY_DEFAULT, NULL, on_opened, request);
}
