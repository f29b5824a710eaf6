#pragma once

#include "kz-merge.h"

void kz_rescue_rows (KzMerge *merge, KzDatabase *source);
