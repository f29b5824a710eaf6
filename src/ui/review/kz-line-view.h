#pragma once

#include <gtk/gtk.h>

#include "kz-appraisal.h"

/* The first moves of an expected line, each a button.
 *
 * Signals, with the number of moves up to the one that is meant:
 *   pointed (int n_moves), which is 0 when the pointer or the focus leaves
 *   chosen (int n_moves) */
#define KZ_TYPE_LINE_VIEW (kz_line_view_get_type ())
G_DECLARE_FINAL_TYPE (KzLineView, kz_line_view, KZ, LINE_VIEW, GtkBox)

#define KZ_LINE_VIEW_MOVES 4

void kz_line_view_show (KzLineView *self, const char *title, const KzAppraisal *appraisal,
                        const KzLine *line, int n_marked);
