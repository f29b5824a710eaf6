/* Searches on a worker. `running` and `owner` are as for kz_work_start (). */

#pragma once

#include "kz-engine.h"
#include "kz-worker.h"

typedef void (*KzVerdictFunc) (gpointer owner, const KzVerdict *verdict);

void kz_think (GCancellable **running, const KzRules *rules, const KzPosition *position,
               KzLimits limits, KzVerdictFunc done, gpointer owner);
void kz_ponder (GCancellable **running, const KzRules *rules, const KzPosition *position,
                KzLimits limits);
