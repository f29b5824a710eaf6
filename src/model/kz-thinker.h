#pragma once

#include "kz-engine.h"
#include "kz-worker.h"

/* These are called on the main thread, and never once the search is cancelled: `data` may be gone
 * by then. A report that is not `final` is dropped if a newer one overtakes it. */
typedef void (*KzVerdictFunc) (const KzVerdict *verdict, gpointer data);
typedef void (*KzReportFunc) (const KzReport *report, gboolean final, gpointer data);

GCancellable *kz_think (const KzRules *rules, const KzPosition *position, KzLimits limits,
                        KzVerdictFunc done, gpointer data);
GCancellable *kz_analyse (const KzRules *rules, const KzPosition *position, const KzQuery *query,
                          KzLimits limits, KzReportFunc func, gpointer data);
