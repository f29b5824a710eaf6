#pragma once

#include "kz-rules.h"

guint64 kz_find_safe_stones (const KzRules *rules, const KzPosition *position);
