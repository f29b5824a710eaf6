#pragma once

#include <adwaita.h>

#include "kz-position.h"

/* Chooses how much help the AI in one seat gets, and says what that is. */
#define KZ_TYPE_ASSIST_CHOOSER (kz_assist_chooser_get_type ())
G_DECLARE_FINAL_TYPE (KzAssistChooser, kz_assist_chooser, KZ, ASSIST_CHOOSER, GtkBox)

const char *kz_assist_key (KzColor color);
void kz_assist_chooser_bind (KzAssistChooser *self, GSettings *settings, KzColor color);
