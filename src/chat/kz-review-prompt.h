/* The engine's review, as facts for a language model to explain. */

#pragma once

#include "kz-message.h"
#include "kz-study.h"

char *kz_review_prompt_new (const KzRecord *record, const KzAppraisal *appraisal,
                            const char *question, KzLanguage language);
char *kz_review_summary_new (const KzStudy *study);
