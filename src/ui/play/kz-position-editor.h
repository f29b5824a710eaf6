#pragma once

#include <adwaita.h>

#include "kz-record.h"

/* Sets up a position of Reversi. Emits chosen (const KzRecord *), a game that starts from it. */
#define KZ_TYPE_POSITION_EDITOR (kz_position_editor_get_type ())
G_DECLARE_FINAL_TYPE (KzPositionEditor, kz_position_editor, KZ, POSITION_EDITOR, GtkBox)

GtkWidget *kz_position_editor_new (const KzPosition *position);
