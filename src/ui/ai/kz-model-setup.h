#pragma once

#include <adwaita.h>

#include "kz-position.h"

/* The page on which one side's model is chosen and tested. It contacts the server only at a press.
 *
 * Emits saved (int color), and then closes its dialog. */
#define KZ_TYPE_MODEL_SETUP (kz_model_setup_get_type ())
G_DECLARE_FINAL_TYPE (KzModelSetup, kz_model_setup, KZ, MODEL_SETUP, GtkBox)

GtkWidget *kz_model_setup_new (GSettings *settings, KzColor color);
