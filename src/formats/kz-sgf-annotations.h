#pragma once

#include "kz-game-tree.h"

gboolean kz_sgf_annotate (const char *source, KzGameTree *tree, GError **error);
