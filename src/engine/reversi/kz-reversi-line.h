#pragma once

#include "kz-reversi-kernel.h"
#include "kz-search.h"

/* Finds the continuation of a line that `worker` has just searched `depth` plies from `root`. */
void kz_reversi_continue_line (const KzReversiKernel *kernel, KzReversiWorker *worker,
                               const KzReversiNode *root, int depth, KzLine *line);
