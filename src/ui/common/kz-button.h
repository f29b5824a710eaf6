#pragma once

#include <adwaita.h>

/* A button that shows its text or, while it is compact, its icon. Properties: text, icon, compact.
 */
#define KZ_TYPE_BUTTON (kz_button_get_type ())
G_DECLARE_FINAL_TYPE (KzButton, kz_button, KZ, BUTTON, GtkButton)
