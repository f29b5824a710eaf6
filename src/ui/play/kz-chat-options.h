#pragma once

#include <adwaita.h>

#include "kz-match.h"

GtkWidget *kz_chat_options_new (KzMatch *match, GSettings *settings, gpointer layout);
