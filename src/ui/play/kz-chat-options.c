/* The button that names and sets the help that the chat AIs of a match get. */

#include "kz-chat-options.h"

#include <glib/gi18n.h>

#include "common/kz-widgets.h"
#include "kz-ai-settings.h"
#include "kz-assist-chooser.h"
#include "kz-signal.h"

static void
update (GObject *button)
{
  const char *const names[] = { _ ("No Help"), _ ("Help: Facts"), _ ("Engine Helps") };
  GtkBuilder *builder = g_object_get_data (button, "builder");
  int most = -1;

  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++) {
    KzPlayer *player = kz_match_get_player (g_object_get_data (button, "match"), color);
    gboolean chats = kz_player_has (player, KZ_TRAIT_READS_MESSAGE);

    g_object_set (gtk_builder_get_object (builder, kz_color_id (color)), "visible", chats, NULL);
    if (chats)
      most = MAX (most, (int) kz_settings_get_assist (kz_player_get_settings (player), color));
  }
  g_object_set (button, "visible", most >= 0, NULL);
  kz_set_text (GTK_LABEL (gtk_builder_get_object (builder, "summary")), names[MAX (most, 0)]);
}

/* Where `layout` is narrow, it is only an arrow. */
GtkWidget *
kz_chat_options_new (KzMatch *match, GSettings *settings, gpointer layout)
{
  GtkWidget *holder = adw_bin_new ();
  GtkBuilder *builder;
  GObject *button;

  g_type_ensure (KZ_TYPE_ASSIST_CHOOSER);
  builder = gtk_builder_new_from_resource (KZ_RESOURCES "/play/kz-chat-options.ui");
  button = gtk_builder_get_object (builder, "options");
  adw_bin_set_child (ADW_BIN (holder), GTK_WIDGET (button));
  g_object_set_data_full (G_OBJECT (holder), "builder", builder, g_object_unref);
  g_object_set_data_full (G_OBJECT (holder), "match", g_object_ref (match), g_object_unref);
  kz_menu_button_set_name (GTK_MENU_BUTTON (button), _ ("Chat AI Options"));
  for (KzColor color = KZ_WHITE; color <= KZ_BLACK; color++)
    kz_assist_chooser_bind (
        KZ_ASSIST_CHOOSER (gtk_builder_get_object (builder, kz_color_id (color))), settings, color);
  g_settings_bind (settings, "auto-copy", gtk_builder_get_object (builder, "auto_copy"), "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_object_bind_property (layout, "narrow", gtk_builder_get_object (builder, "summary"), "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  kz_listen (match, "notify::white", update, holder);
  kz_listen (match, "notify::black", update, holder);
  kz_listen (settings, "changed", update, holder);
  update (G_OBJECT (holder));
  return holder;
}
