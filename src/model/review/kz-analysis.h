#pragma once

#include "kz-store.h"
#include "kz-study.h"

/* The study of one line of play, as a worker improves it. Each step replaces the whole, so all that
 * is read of it agrees. The finished study is kept in the library.
 *
 * Property: study. */
#define KZ_TYPE_ANALYSIS (kz_analysis_get_type ())
G_DECLARE_FINAL_TYPE (KzAnalysis, kz_analysis, KZ, ANALYSIS, GObject)

KzAnalysis *kz_analysis_new (const KzRecord *record, int first, KzStore *store);
void kz_analysis_set_held (KzAnalysis *self, gboolean held);
const KzStudy *kz_analysis_get_study (KzAnalysis *self);
const KzRecord *kz_analysis_get_record (KzAnalysis *self);
const KzAppraisal *kz_analysis_get_verdict (KzAnalysis *self, int index);
