/* What an AI application needs in order to join a game. */

#pragma once

#include <adwaita.h>

#include "kz-position.h"

GtkWidget *kz_mcp_setup_new (GSettings *settings, KzColor color);
GtkWidget *kz_mcp_app_chooser_new (GSettings *settings);
const char *kz_mcp_describe_place (GSettings *settings);
void kz_mcp_copy_configuration (GtkWidget *widget, GSettings *settings);
void kz_mcp_copy_sentence (GtkWidget *widget, KzColor color);
