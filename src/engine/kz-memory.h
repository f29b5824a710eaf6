/* The inside of a KzMemory, for the engines alone. Each makes its part when it first needs it. */

#pragma once

#include <pthread.h>

#include "kazuhasami/kz-kept-tree.h"
#include "kz-search.h"
#include "reversi/kz-reversi-table.h"

struct KzMemory {
  pthread_mutex_t mutex; /* held all through a search; ThreadSanitizer cannot see a GMutex */
  KzKeptTree tree;
  KzReversiTable *table;
};
