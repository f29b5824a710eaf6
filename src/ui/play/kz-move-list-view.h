#pragma once

#include <adwaita.h>

#include "kz-analysis.h"
#include "kz-saved-game.h"

/* The moves of a line, with what each turned or with a review's verdicts, and what was said between
 * them.
 *
 * Signals: chosen (int index); pointed (int index), or -1 when the pointer leaves. */
#define KZ_TYPE_MOVE_LIST_VIEW (kz_move_list_view_get_type ())
G_DECLARE_FINAL_TYPE (KzMoveListView, kz_move_list_view, KZ, MOVE_LIST_VIEW, GtkBox)

void kz_move_list_view_show (KzMoveListView *self, const KzGameTree *tree,
                             const KzGameDetails *details, const KzRecord *line,
                             KzAnalysis *analysis);
void kz_move_list_view_select (KzMoveListView *self, int index);
