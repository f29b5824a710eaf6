#pragma once

#include <adwaita.h>

/* There is a line at each step above `low`. */
typedef struct {
  int low, high, step;
} KzScale;

/* `values` has at least one double, oldest first. A screen reader is told the first and the last.
 */
GtkWidget *kz_history_graph_new (GArray *values, KzScale scale, const char *name);
