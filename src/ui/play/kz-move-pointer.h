/* Pointing at a move in a sentence. */

#pragma once

#include <gtk/gtk.h>

#include "kz-rules.h"

int kz_find_pointed_move (GtkWidget *widget, double x, double y, const KzRules *rules);
