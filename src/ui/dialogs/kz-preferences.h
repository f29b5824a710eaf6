#pragma once

#include <adwaita.h>

GtkWidget *kz_preferences_new (GSettings *settings);
