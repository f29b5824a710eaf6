#pragma once

#include <glib-object.h>

#include "kz-search.h"

/* The engine's advice for one position: a move, why, and two others. Property: move. */
#define KZ_TYPE_HINT (kz_hint_get_type ())
G_DECLARE_FINAL_TYPE (KzHint, kz_hint, KZ, HINT, GObject)

KzHint *kz_hint_new (const KzRules *rules, const KzPosition *position);
const KzMove *kz_hint_get_move (KzHint *self);
char *kz_hint_describe (KzHint *self);
char *kz_hint_explain (KzHint *self);
