#pragma once

#include "kz-session.h"

/* Starts a session's new games, once the player's rank is known and the start is dealt.
 *
 * Emits started (gboolean put_away). */
#define KZ_TYPE_STARTER (kz_starter_get_type ())
G_DECLARE_FINAL_TYPE (KzStarter, kz_starter, KZ, STARTER, GObject)

/* The values are those of the settings' enums. */
typedef enum {
  KZ_START_FULL,
  KZ_START_SHORT,
  KZ_START_OPENING, /* Reversi only */
} KzStart;

typedef struct {
  const KzRules *rules;
  const char *seats[2]; /* they last for ever; NULL is the computer at the player's rank */
  KzStart start;
} KzPlan;

KzStarter *kz_starter_new (KzSession *session, KzStore *store);
void kz_starter_start (KzStarter *self, KzPlan plan);
gboolean kz_starter_was_matched (KzStarter *self);
KzPlan kz_plan_of_match (KzMatch *match);
