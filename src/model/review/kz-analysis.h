#pragma once

#include "kz-record.h"
#include "kz-review.h"
#include "kz-store.h"

/* The verdicts on the moves of one line: a rough one for each at once, and then a deep one. When
 * all are deep they are kept in the library.
 *
 * Property: percent, notified with each verdict. */
#define KZ_TYPE_ANALYSIS (kz_analysis_get_type ())
G_DECLARE_FINAL_TYPE (KzAnalysis, kz_analysis, KZ, ANALYSIS, GObject)

typedef struct {
  KzJudgement judgement;
  KzLine best, played;
} KzFinding;

KzAnalysis *kz_analysis_new (const KzRecord *record, int first, int milliseconds, KzStore *store);
void kz_analysis_set_held (KzAnalysis *self, gboolean held);
gboolean kz_analysis_is_running (KzAnalysis *self);
int kz_analysis_get_percent (KzAnalysis *self);
const KzRecord *kz_analysis_get_record (KzAnalysis *self);
const KzFinding *kz_analysis_get_finding (KzAnalysis *self, int index);
double kz_analysis_get_mean_loss (KzAnalysis *self, KzColor color);
int kz_analysis_find_worst (KzAnalysis *self, const KzColor *color, int *indices, int limit);
