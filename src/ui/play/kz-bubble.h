#pragma once

#include <gtk/gtk.h>

#include "kz-saved-game.h"

GtkWidget *kz_bubble_new (const KzGameDetails *details, const KzRemark *remark);
