/* Puts the engine's lines into words. */

#pragma once

#include "kz-review.h"

char *kz_format_value (double score, gboolean exact);
char *kz_describe_valued_move (const KzRules *rules, const KzLine *line);
char *kz_describe_outlook (KzColor color, double score, gboolean exact);
char *kz_describe_judgement (const KzRules *rules, const KzJudgement *judgement);
const char *kz_grade_name (KzGrade grade);
const char *kz_grade_mark (KzGrade grade);
char *kz_explain_good_move (const KzRules *rules, const KzPosition *position, const KzLine *line);
char *kz_explain_mistake (const KzRules *rules, const KzPosition *position, const KzLine *played,
                          const KzLine *best);
