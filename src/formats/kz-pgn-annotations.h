#pragma once

#include "kz-game-tree.h"

gboolean kz_pgn_read_annotations (const char *movetext, KzGameTree *tree, GError **error);
