#include "kz-mcp-setup.h"

#include <glib/gi18n.h>

#include "common/kz-page.h"
#include "common/kz-widgets.h"
#include "kz-json.h"
#include "kz-paths.h"
#include "kz-signal.h"
#include "play/kz-assist-chooser.h"

/* By the settings' enum. */
static const struct {
  const char *name, *place;
  const char *member; /* of the JSON that holds the servers; NULL for TOML */
} apps[] = {
  { "Claude Desktop",
    N_ ("Add the configuration to claude_desktop_config.json (Settings, Developer, Edit Config), and restart the app."),
    "mcpServers" },
  { "Gemini CLI", N_ ("Add the configuration to ~/.gemini/settings.json, and restart the app."),
    "mcpServers" },
  { "VS Code",
    N_ ("Add the configuration to .vscode/mcp.json in your workspace, and start the server there."),
    "servers" },
  { "Codex", N_ ("Add the configuration to ~/.codex/config.toml, and restart the app.") },
  { N_ ("Another App"),
    N_ ("Add the configuration to your AI app’s MCP servers, and restart the app."), "mcpServers" },
};

/* Clients drop most of the environment, so the variables that lead to this window are spelt out. */
static JsonObject *
describe_server (void)
{
  static const char *const sandboxed_args[] = { "run", "--command=kazuhasami-cli", KZ_APP_ID, "mcp",
                                                NULL };
  static const char *const plain_args[] = { "mcp", NULL };
  gboolean sandboxed = g_getenv ("FLATPAK_ID") != NULL;
  const char *folder = g_getenv (sandboxed ? "HOST_XDG_DATA_HOME" : "XDG_CACHE_HOME");
  g_autofree char *program = sandboxed ? g_strdup ("flatpak") : kz_find_cli ();
  g_autofree char *command = g_filename_display_name (program);
  JsonObject *server = json_object_new ();

  json_object_set_string_member (server, "command", command);
  kz_json_add_strings (server, "args", sandboxed ? sandboxed_args : plain_args);
  if (folder && *folder && g_utf8_validate (folder, -1, NULL))
    json_object_set_string_member (kz_json_add_object (server, "env"),
                                   sandboxed ? "XDG_DATA_HOME" : "XDG_CACHE_HOME", folder);
  return server;
}

/* TOML takes strings, and arrays of them, as JSON writes them. */
static void
append_toml (JsonObject *table, const char *name, JsonNode *value, gpointer text)
{
  g_autofree char *json = json_to_string (value, FALSE);

  if (JSON_NODE_HOLDS_OBJECT (value)) {
    g_string_append_printf (text, "[mcp_servers.kazuhasami.%s]\n", name);
    json_object_foreach_member (json_node_get_object (value), append_toml, text);
  } else {
    g_string_append_printf (text, "%s = %s\n", name, json);
  }
}

static char *
write_configuration (GSettings *settings)
{
  const char *member = apps[g_settings_get_enum (settings, "mcp-app")].member;
  g_autoptr (JsonObject) server = describe_server ();
  JsonObject *configuration;

  if (!member) {
    GString *text = g_string_new ("[mcp_servers.kazuhasami]\n");

    json_object_foreach_member (server, append_toml, text);
    return g_string_free (text, FALSE);
  }
  if (g_str_equal (member, "servers"))
    json_object_set_string_member (server, "type", "stdio");
  configuration = json_object_new ();
  json_object_set_object_member (kz_json_add_object (configuration, member), "kazuhasami",
                                 g_steal_pointer (&server));
  return kz_json_print (configuration, TRUE);
}

/* Where the configuration goes, as a sentence. */
const char *
kz_mcp_describe_place (GSettings *settings)
{
  return _ (apps[g_settings_get_enum (settings, "mcp-app")].place);
}

GtkWidget *
kz_mcp_app_chooser_new (GSettings *settings)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  GtkWidget *chooser;

  for (gsize i = 0; i < G_N_ELEMENTS (apps); i++)
    gtk_string_list_append (names, _ (apps[i].name));
  chooser = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  kz_drop_down_set_up (GTK_DROP_DOWN (chooser), _ ("Your AI App"));
  kz_bind_choice (chooser, settings, "mcp-app");
  return chooser;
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
kz_mcp_copy_configuration (GtkWidget *widget, GSettings *settings)
{
  g_autofree char *configuration = write_configuration (settings);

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

static void
follow_app (GtkLabel *label, const char *key, GSettings *settings)
{
  g_autofree char *configuration = write_configuration (settings);

  gtk_label_set_text (label, g_strchomp (configuration));
  g_object_set (gtk_widget_get_ancestor (GTK_WIDGET (label), ADW_TYPE_PREFERENCES_GROUP),
                "description", kz_mcp_describe_place (settings), NULL);
}

GtkWidget *
kz_mcp_setup_new (GSettings *settings, KzColor color)
{
  GtkLabel *configuration;
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (KZ_TYPE_ASSIST_CHOOSER);
  builder = gtk_builder_new_from_resource (KZ_RESOURCES "/ai/kz-mcp-setup.ui");
  configuration = GTK_LABEL (gtk_builder_get_object (builder, "configuration"));
  adw_bin_set_child (ADW_BIN (gtk_builder_get_object (builder, "app")),
                     kz_mcp_app_chooser_new (settings));
  offer (builder, "configuration", "copy_configuration", "");
  follow_app (configuration, NULL, settings);
  kz_listen (settings, "changed::mcp-app", follow_app, configuration);
  offer (builder, "sentence", "copy_sentence", get_sentence (color));
  kz_assist_chooser_bind (KZ_ASSIST_CHOOSER (gtk_builder_get_object (builder, "assist")), settings,
                          color);
  return g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", gtk_builder_get_object (builder, "page"),
                       NULL);
}
