/* Scores and moves, as the commands write them. */

#pragma once

#include "kz-json.h"
#include "kz-rules.h"

void kz_json_set_score (JsonObject *object, const char *name, double score);
void kz_json_add_moves (JsonObject *object, const char *name, const KzRules *rules,
                        const KzMove *moves, int n_moves);
