#pragma once

#include "kz-game-tree.h"

gboolean kz_pgn_starts_comment (const char *p);
const char *kz_pgn_find_comment_end (const char *p);
gboolean kz_pgn_read_annotations (const char *movetext, KzGameTree *tree, GError **error);
