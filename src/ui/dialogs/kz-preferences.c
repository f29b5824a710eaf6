#include "kz-preferences.h"

#include "common/kz-widgets.h"

GtkWidget *
kz_preferences_new (GSettings *settings)
{
  /* The widgets have their keys' names. */
  static const char *const switches[] = { "show-aids",     "show-threats", "show-move-numbers",
                                          "sounds",        "show-message", "auto-copy",
                                          "mines-no-guess" };
  static const char *const choosers[] = { "board-style", "flip-rule", "animation-speed",
                                          "message-language" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (KZ_RESOURCES "/dialogs/kz-preferences.ui");

  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    g_settings_bind (settings, switches[i], gtk_builder_get_object (builder, switches[i]), "active",
                     G_SETTINGS_BIND_DEFAULT);
  for (gsize i = 0; i < G_N_ELEMENTS (choosers); i++)
    kz_bind_choice (GTK_WIDGET (gtk_builder_get_object (builder, choosers[i])), settings,
                    choosers[i]);
  return g_object_new (ADW_TYPE_BIN, "child", gtk_builder_get_object (builder, "page"), NULL);
}
