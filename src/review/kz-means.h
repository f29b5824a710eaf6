/* The engines, as a review calls on them. */

#pragma once

#include "kz-search.h"

/* As a number of milliseconds: however long it takes. */
#define KZ_UNTIL_PROVED (-1)

/* What a search may use. All zero is every core, by the clock. */
typedef struct {
  GCancellable *cancellable;
  int threads;
  gboolean repeatable; /* one thread, and a count of nodes in place of each span of time */
} KzMeans;

gboolean kz_means_analyse (const KzMeans *means, int milliseconds, const KzRules *rules,
                           const KzPosition *position, const KzQuery *query, KzReport *report);
gboolean kz_means_can_prove (const KzMeans *means, int milliseconds, const KzRules *rules,
                             const KzPosition *position);
gboolean kz_means_prove (const KzMeans *means, int milliseconds, const KzRules *rules,
                         const KzPosition *position, const KzLine *floor, KzLine *line);
