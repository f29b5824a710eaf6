#include "kz-ai-settings.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *assist, *server, *model;
} keys[] = {
  [KZ_WHITE] = { "white-assist", "white-server", "white-model" },
  [KZ_BLACK] = { "black-assist", "black-server", "black-model" },
};

KzLanguage
kz_settings_get_language (GSettings *settings)
{
  g_autofree char *chosen = g_settings_get_string (settings, "message-language");
  /* Translators: "ja" if the message should be Japanese for those who use this translation, else
   * "en". */
  const char *code = g_str_equal (chosen, "interface") ? C_ ("message language", "en") : chosen;

  return g_str_equal (code, "ja") ? KZ_LANGUAGE_JAPANESE : KZ_LANGUAGE_ENGLISH;
}

/* With nothing quoted yet. */
KzTalk
kz_settings_get_manner (GSettings *settings)
{
  g_autofree char *wish = g_settings_get_string (settings, "ai-manner-words");
  KzTalk talk = { 0 };

  kz_talk_set_manner (&talk, g_settings_get_enum (settings, "ai-manner"), wish);
  return talk;
}

KzAssist
kz_settings_get_assist (GSettings *settings, KzColor color)
{
  return g_settings_get_enum (settings, keys[color].assist);
}

char *
kz_settings_dup_server (GSettings *settings, KzColor color)
{
  return g_settings_get_string (settings, keys[color].server);
}

char *
kz_settings_dup_model (GSettings *settings, KzColor color)
{
  return g_settings_get_string (settings, keys[color].model);
}

gboolean
kz_settings_have_model (GSettings *settings, KzColor color)
{
  g_autofree char *server = kz_settings_dup_server (settings, color);
  g_autofree char *model = kz_settings_dup_model (settings, color);

  return *server && *model;
}

void
kz_settings_set_model (GSettings *settings, KzColor color, const char *server, const char *model)
{
  g_settings_set_string (settings, keys[color].server, server);
  g_settings_set_string (settings, keys[color].model, model);
}
