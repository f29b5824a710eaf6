#pragma once

#include "kz-reversi-self-play.h"

/* The evaluation as it is learned: in floating point, with related weights tied together. */
typedef struct KzReversiLearner KzReversiLearner;

KzReversiLearner *kz_reversi_learner_new (void);
void kz_reversi_learner_free (KzReversiLearner *learner);
double kz_reversi_learner_measure (KzReversiLearner *learner, const KzReversiSample *samples,
                                   guint n_samples);
void kz_reversi_learner_fit (KzReversiLearner *learner, GArray *samples, GRand *rand);
void kz_reversi_learner_export (const KzReversiLearner *learner, KzReversiWeights *weights);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzReversiLearner, kz_reversi_learner_free)
