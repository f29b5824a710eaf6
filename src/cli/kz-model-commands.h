/* Language models as players of `move` and `match`. */

#pragma once

#include "kz-options.h"
#include "kz-series.h"

gboolean kz_options_name_a_model (const KzOptions *options);
KzCommandFunc kz_run_model_move;
gboolean kz_model_contestant_init (KzContestant *contestant, const KzOptions *options,
                                   GError **error);
