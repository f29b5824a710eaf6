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
  KzSeat seats[2]; /* a computer of rank 0 plays at the player's rank */
  KzStart start;
} KzPlan;

const KzRules *kz_choose_rules (const char *game, GSettings *settings);
const char *kz_settings_key (const KzRules *rules, const char *name);

KzStarter *kz_starter_new (KzSession *session, GSettings *settings, KzStore *store);
void kz_starter_start (KzStarter *self, KzPlan plan);
void kz_starter_start_as_set (KzStarter *self);
void kz_starter_rematch (KzStarter *self, int ranks_up);
KzColor kz_starter_choose_setup (KzStarter *self);
