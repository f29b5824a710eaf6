/* What the settings say of the AI in each seat. */

#pragma once

#include "kz-advice.h"
#include "kz-talk.h"

KzLanguage kz_settings_get_language (GSettings *settings);
KzTalk kz_settings_get_manner (GSettings *settings);
KzAssist kz_settings_get_assist (GSettings *settings, KzColor color);
char *kz_settings_dup_server (GSettings *settings, KzColor color);
char *kz_settings_dup_model (GSettings *settings, KzColor color);
gboolean kz_settings_have_model (GSettings *settings, KzColor color);
void kz_settings_set_model (GSettings *settings, KzColor color, const char *server,
                            const char *model);
