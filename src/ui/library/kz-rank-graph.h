#pragma once

#include <adwaita.h>

/* `ranks` has a double for each game, oldest first. */
GtkWidget *kz_rank_graph_new (GArray *ranks);
