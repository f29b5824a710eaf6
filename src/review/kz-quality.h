/* Grades, and values in words. */

#pragma once

#include "kz-search.h"

typedef enum {
  KZ_QUALITY_BEST,
  KZ_QUALITY_GOOD,
  KZ_QUALITY_INACCURACY,
  KZ_QUALITY_MISTAKE,
  KZ_QUALITY_BLUNDER,
} KzQuality;

#define KZ_QUALITIES (KZ_QUALITY_BLUNDER + 1)

KzQuality kz_quality_of_loss (double loss);
double kz_quality_least_loss (KzQuality quality);
const char *kz_quality_name (KzQuality quality);
const char *kz_quality_mark (KzQuality quality);

char *kz_score_to_text (double score, gboolean exact);
char *kz_loss_to_text (double loss, gboolean exact);
char *kz_outlook_to_text (KzColor color, double score, gboolean exact);
char *kz_valued_move_to_text (const KzRules *rules, const KzLine *line);
char *kz_verdict_to_text (const KzRules *rules, const KzLine *played, const KzLine *best,
                          gboolean exact);
