#pragma once

#include <glib-object.h>

#include "kz-appraisal.h"

/* The engine's word during play: a move to make, or the coach's verdict on one that was made.
 *
 * Property: appraisal. */
#define KZ_TYPE_HINT (kz_hint_get_type ())
G_DECLARE_FINAL_TYPE (KzHint, kz_hint, KZ, HINT, GObject)

KzHint *kz_hint_new (const KzRules *rules, const KzPosition *position, const KzMove *played);
const KzAppraisal *kz_hint_get_appraisal (KzHint *self);
const KzMove *kz_hint_get_move (KzHint *self);
char *kz_hint_describe (KzHint *self);
char *kz_hint_explain (KzHint *self);
