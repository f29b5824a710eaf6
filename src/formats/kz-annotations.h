/* What the readers of SGF's and PGN's variations and comments share. */

#pragma once

#include "kz-game-tree.h"

gboolean kz_check_nesting (int depth, GError **error);
gboolean kz_add_comment (KzGameTree *tree, const KzRecord *line, int n_moves, const char *text,
                         GError **error);
