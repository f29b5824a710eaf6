#pragma once

#include "kz-engine.h"

/* Called on the main thread, and never once the search is cancelled: `data` may be gone by then. */
typedef void (*KzVerdictFunc) (const KzVerdict *verdict, gpointer data);

GCancellable *kz_think (const KzRules *rules, const KzPosition *position, KzLimits limits,
                        KzVerdictFunc done, gpointer data);
void kz_cancel (GCancellable **cancellable);
