#include "kz-concentration-new-game.h"

#include "common/kz-new-game.h"
#include "common/kz-widgets.h"
#include "kz-card-game.h"
#include "kz-names.h"

static void
follow_choices (GtkBuilder *builder, const char *key, GSettings *settings)
{
  g_object_set (gtk_builder_get_object (builder, "concentration-first"), "visible",
                g_settings_get_enum (settings, "concentration-opponent") != KZ_CARD_PLAYER_PERSON,
                NULL);
  g_object_set (gtk_builder_get_object (builder, "concentration-deck"), "subtitle",
                kz_deck_describe (g_settings_get_enum (settings, "concentration-deck")), NULL);
}

void
kz_concentration_ask_for_new_game (KzPage *page, GSettings *settings)
{
  /* The rows have their keys' names. */
  static const char *const keys[] = { "concentration-opponent", "concentration-first",
                                      "concentration-deck", "concentration-lucky-bonus" };
  KzNewGame *dialog = kz_new_game_new (page, settings);
  GSettings *choices = kz_new_game_get_settings (dialog);
  GtkBuilder *builder =
      gtk_builder_new_from_resource (KZ_RESOURCES "/concentration/kz-concentration-new-game.ui");

  g_object_set_data_full (G_OBJECT (dialog), "builder", builder, g_object_unref);
  for (KzCardPlayer player = 0; player <= KZ_CARD_PLAYER_PERFECT; player++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_builder_get_object (builder, "opponents")),
                            kz_card_player_name (kz_card_player_get_seat (player)));
  g_signal_connect_object (choices, "changed", G_CALLBACK (follow_choices), builder,
                           G_CONNECT_SWAPPED);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    kz_bind_choice (gtk_builder_get_object (builder, keys[i]), choices, keys[i]);
  follow_choices (builder, NULL, choices);
  kz_new_game_present (dialog, gtk_builder_get_object (builder, "group"));
}
