#include "kz-preferences.h"

#include "common/kz-widgets.h"

static gboolean
is_own_manner (GValue *value, GVariant *manner, gpointer unused)
{
  g_value_set_boolean (value, g_str_equal (g_variant_get_string (manner, NULL), "own"));
  return TRUE;
}

GtkWidget *
kz_preferences_new (GSettings *settings)
{
  /* The widgets have their keys' names. */
  static const char *const switches[] = { "show-aids", "show-move-numbers", "sounds", "auto-copy",
                                          "mines-no-guess" };
  static const char *const choosers[] = { "board-style", "flip-rule", "animation-speed",
                                          "message-language", "ai-manner" };
  static const char *const entries[] = { "player-name", "relay", "ai-manner-words" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (KZ_RESOURCES "/dialogs/kz-preferences.ui");
  GObject *words = gtk_builder_get_object (builder, "ai-manner-words");

  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    g_settings_bind (settings, switches[i], gtk_builder_get_object (builder, switches[i]), "active",
                     G_SETTINGS_BIND_DEFAULT);
  for (gsize i = 0; i < G_N_ELEMENTS (choosers); i++)
    kz_bind_choice (GTK_WIDGET (gtk_builder_get_object (builder, choosers[i])), settings,
                    choosers[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_settings_bind (settings, entries[i], gtk_builder_get_object (builder, entries[i]), "text",
                     G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping (settings, "ai-manner", words, "visible", G_SETTINGS_BIND_GET,
                                is_own_manner, NULL, NULL, NULL);
  return g_object_new (ADW_TYPE_BIN, "child", gtk_builder_get_object (builder, "page"), NULL);
}
