#pragma once

#include <adwaita.h>

#include "kz-result-list.h"

AdwPreferencesGroup *kz_model_statistics_new (KzResultList *results);
