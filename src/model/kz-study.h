#pragma once

#include "kz-drill.h"
#include "kz-live.h"
#include "kz-match.h"

/* A review of a match's game: the verdicts, live values, moves that are tried, and the drill.
 * Emits changed ().
 *
 * Properties: analysis, explanation, summary, trying, can-play-out, can-drill, drilling,
 * can-give-up. */
#define KZ_TYPE_STUDY (kz_study_get_type ())
G_DECLARE_FINAL_TYPE (KzStudy, kz_study, KZ, STUDY, GObject)

KzStudy *kz_study_new (KzMatch *match, KzStore *store);
void kz_study_set_held (KzStudy *self, gboolean held);
KzAnalysis *kz_study_get_analysis (KzStudy *self);
KzLive *kz_study_get_live (KzStudy *self);
int kz_study_get_place (KzStudy *self);
const KzFinding *kz_study_get_finding (KzStudy *self);
gboolean kz_study_hides_answer (KzStudy *self);
char *kz_study_describe (KzStudy *self);

void kz_study_go_to (KzStudy *self, int place);
gboolean kz_study_takes_moves (KzStudy *self);
gboolean kz_study_try (KzStudy *self, KzMove move, GError **error);
gboolean kz_study_back (KzStudy *self);
void kz_study_play_out (KzStudy *self);
void kz_study_drill_next (KzStudy *self);
void kz_study_give_up (KzStudy *self);
