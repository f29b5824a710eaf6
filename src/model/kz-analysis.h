#pragma once

#include "kz-record.h"
#include "kz-review.h"

/* The review of a game, made move by move in the background. Emits changed () as it goes.
 *
 * Properties: running, percent. */
#define KZ_TYPE_ANALYSIS (kz_analysis_get_type ())
G_DECLARE_FINAL_TYPE (KzAnalysis, kz_analysis, KZ, ANALYSIS, GObject)

#define KZ_WORST_MOVES 3

KzAnalysis *kz_analysis_new (const KzRecord *record, int milliseconds);
void kz_analysis_cancel (KzAnalysis *self);
gboolean kz_analysis_is_running (KzAnalysis *self);
const KzRecord *kz_analysis_get_record (KzAnalysis *self);
int kz_analysis_get_n_judged (KzAnalysis *self);
const KzJudgement *kz_analysis_get_judgement (KzAnalysis *self, int index);
int kz_analysis_find_worst (KzAnalysis *self, KzColor color, int indices[KZ_WORST_MOVES]);
