#include "kz-mcp-setup.h"

#include <glib/gi18n.h>

#include "common/kz-page.h"
#include "kz-json.h"
#include "kz-paths.h"
#include "play/kz-assist-chooser.h"

/* Clients drop most of the environment, so the variables that lead to this window are spelt out. */
static char *
write_configuration (void)
{
  static const char *const sandboxed_args[] = { "run", "--command=kazuhasami-cli", KZ_APP_ID, "mcp",
                                                NULL };
  static const char *const plain_args[] = { "mcp", NULL };
  gboolean sandboxed = g_getenv ("FLATPAK_ID") != NULL;
  const char *folder = g_getenv (sandboxed ? "HOST_XDG_DATA_HOME" : "XDG_CACHE_HOME");
  g_autofree char *program = sandboxed ? g_strdup ("flatpak") : kz_find_cli ();
  g_autofree char *command = g_filename_display_name (program);
  JsonObject *configuration = json_object_new ();
  JsonObject *server =
      kz_json_add_object (kz_json_add_object (configuration, "mcpServers"), "kazuhasami");

  json_object_set_string_member (server, "command", command);
  kz_json_add_strings (server, "args", sandboxed ? sandboxed_args : plain_args);
  if (folder && *folder && g_utf8_validate (folder, -1, NULL))
    json_object_set_string_member (kz_json_add_object (server, "env"),
                                   sandboxed ? "XDG_DATA_HOME" : "XDG_CACHE_HOME", folder);
  return kz_json_print (configuration, TRUE);
}

static const char *
get_sentence (KzColor color)
{
  return color == KZ_WHITE
             ? _ ("Play White in my game of Kazuhasami with the kazuhasami tools: call get_position, then wait_for_turn and play_move in turn until the game is over.")
             : _ ("Play Black in my game of Kazuhasami with the kazuhasami tools: call get_position, then wait_for_turn and play_move in turn until the game is over.");
}

static void
copy (GtkWidget *widget, const char *text)
{
  GtkWidget *page = gtk_widget_get_ancestor (widget, KZ_TYPE_PAGE);
  GtkWidget *toasts = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  if (page)
    kz_page_say (KZ_PAGE (page), _ ("Copied"));
  else if (toasts)
    adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (toasts), adw_toast_new (_ ("Copied")));
}

void
kz_mcp_copy_configuration (GtkWidget *widget)
{
  g_autofree char *configuration = write_configuration ();

  copy (widget, configuration);
}

void
kz_mcp_copy_sentence (GtkWidget *widget, KzColor color)
{
  copy (widget, get_sentence (color));
}

static void
copy_label (GtkLabel *label)
{
  copy (GTK_WIDGET (label), gtk_label_get_text (label));
}

static void
offer (GtkBuilder *builder, const char *label, const char *button, const char *text)
{
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, label)), text);
  g_signal_connect_swapped (gtk_builder_get_object (builder, button), "clicked",
                            G_CALLBACK (copy_label), gtk_builder_get_object (builder, label));
}

GtkWidget *
kz_mcp_setup_new (GSettings *settings, KzColor color)
{
  g_autofree char *configuration = write_configuration ();
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (KZ_TYPE_ASSIST_CHOOSER);
  builder = gtk_builder_new_from_resource (KZ_RESOURCES "/ai/kz-mcp-setup.ui");
  offer (builder, "configuration", "copy_configuration", configuration);
  offer (builder, "sentence", "copy_sentence", get_sentence (color));
  kz_assist_chooser_bind (KZ_ASSIST_CHOOSER (gtk_builder_get_object (builder, "assist")), settings,
                          color);
  return g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", gtk_builder_get_object (builder, "page"),
                       NULL);
}
