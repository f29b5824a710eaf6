/* Searches on a worker. `running` and `owner` are as for kz_work_start (). */

#pragma once

#include "kz-engine.h"
#include "kz-worker.h"

typedef void (*KzVerdictFunc) (gpointer owner, const KzVerdict *verdict);
/* A report that is not `final` is dropped if a newer one overtakes it. */
typedef void (*KzReportFunc) (gpointer owner, const KzReport *report, gboolean final);

void kz_think (GCancellable **running, const KzRules *rules, const KzPosition *position,
               KzLimits limits, KzVerdictFunc done, gpointer owner);
void kz_ponder (GCancellable **running, const KzRules *rules, const KzPosition *position,
                KzLimits limits);
void kz_analyse (GCancellable **running, const KzRules *rules, const KzPosition *position,
                 const KzQuery *query, KzLimits limits, KzReportFunc func, gpointer owner);
