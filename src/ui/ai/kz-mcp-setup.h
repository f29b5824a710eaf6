/* What an AI application needs in order to join a game. */

#pragma once

#include <adwaita.h>

#include "kz-position.h"

GtkWidget *kz_mcp_setup_new (GSettings *settings, KzColor color);
void kz_mcp_copy_configuration (GtkWidget *widget);
void kz_mcp_copy_sentence (GtkWidget *widget, KzColor color);
