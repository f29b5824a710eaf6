#pragma once

#include "kz-analysis.h"
#include "kz-game.h"

/* Learn from My Mistakes: shows the position before each, and judges the moves that are tried
 * there. Property: state. */
#define KZ_TYPE_DRILL (kz_drill_get_type ())
G_DECLARE_FINAL_TYPE (KzDrill, kz_drill, KZ, DRILL, GObject)

typedef enum {
  KZ_DRILL_ASKING,
  KZ_DRILL_JUDGING,
  KZ_DRILL_SOLVED,
  KZ_DRILL_GIVEN_UP,
  KZ_DRILL_ENDED,
} KzDrillState;

KzDrill *kz_drill_new (KzGame *game, const KzStudy *study, const KzColor *color);
KzDrillState kz_drill_get_state (KzDrill *self);
gboolean kz_drill_try (KzDrill *self, KzMove move, GError **error);
void kz_drill_give_up (KzDrill *self);
void kz_drill_next (KzDrill *self);
gboolean kz_drill_is_on_show (KzDrill *self);
const KzAppraisal *kz_drill_get_mistake (KzDrill *self);
char *kz_drill_describe (KzDrill *self);
char *kz_drill_explain (KzDrill *self);
