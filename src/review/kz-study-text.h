/* A study as a note of the library. */

#pragma once

#include "kz-study.h"

/* NULL until every position has a value. */
char *kz_study_to_text (const KzStudy *study);

/* Also reads what version 2.0 stored, as a study that is not finished. NULL unless the text is
 * sound and is of these moves. */
KzStudy *kz_study_from_text (const KzRecord *record, int first, const char *text);
