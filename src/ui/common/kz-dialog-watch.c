/* A dialog is a modal window, a file chooser or, with a newer libadwaita, a part of the main
 * window. */

#include "kz-dialog-watch.h"

#include "kz-compat.h"

static gboolean
announce (KzPage *page)
{
  g_signal_emit_by_name (page, "seen-changed");
  return G_SOURCE_REMOVE;
}

/* A window is listed before it is set up and shown. */
static void
announce_soon (KzPage *page)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_closure (source, g_cclosure_new_object (G_CALLBACK (announce), G_OBJECT (page)));
  g_source_attach (source, NULL);
}

static void
on_rooted (KzPage *page)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (page));

  if (!window)
    return;
  g_signal_connect_object (window, "notify::visible-dialog", G_CALLBACK (announce_soon), page,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::css-classes", G_CALLBACK (announce_soon), page,
                           G_CONNECT_SWAPPED);
}

void
kz_page_watch_dialogs (KzPage *page)
{
  g_signal_connect_object (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (announce_soon),
                           page, G_CONNECT_SWAPPED);
  g_signal_connect (page, "notify::root", G_CALLBACK (on_rooted), NULL);
}

static gboolean
is_under_dialog (GtkRoot *root)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

#if ADW_CHECK_VERSION(1, 5, 0)
  if (ADW_IS_APPLICATION_WINDOW (root) &&
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (root)))
    return TRUE;
#endif
  for (GList *window = windows; window; window = window->next) {
    if (gtk_window_get_modal (window->data) && gtk_widget_get_visible (window->data))
      return TRUE;
  }
  return gtk_widget_has_css_class (GTK_WIDGET (root), KZ_CHOOSING_FILE);
}

gboolean
kz_page_is_in_front (KzPage *page)
{
  return kz_page_is_seen (page) && !is_under_dialog (gtk_widget_get_root (GTK_WIDGET (page)));
}
