#pragma once

#include <adwaita.h>

#include "kz-analysis.h"

/* The expected result before each move, White's lead upwards. Emits chosen (int index) on a click.
 */
#define KZ_TYPE_REVIEW_GRAPH (kz_review_graph_get_type ())
G_DECLARE_FINAL_TYPE (KzReviewGraph, kz_review_graph, KZ, REVIEW_GRAPH, GtkDrawingArea)

void kz_review_graph_show (KzReviewGraph *self, KzAnalysis *analysis, int current);
