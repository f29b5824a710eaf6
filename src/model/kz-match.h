#pragma once

#include "kz-game.h"

/* A game, its two seats, and the computer's part in it.
 *
 * Emits changed () after any change of the game, the seats or the thinking. */
#define KZ_TYPE_MATCH (kz_match_get_type ())
G_DECLARE_FINAL_TYPE (KzMatch, kz_match, KZ, MATCH, GObject)

KzMatch *kz_match_new (const KzRules *rules, int pause_ms);
KzGame *kz_match_get_game (KzMatch *self);
KzRecord kz_match_get_record (KzMatch *self);
void kz_match_load (KzMatch *self, const KzRecord *record);

KzSeat kz_match_get_seat (KzMatch *self, KzColor color);
void kz_match_set_seat (KzMatch *self, KzColor color, KzSeat seat);
gboolean kz_match_is_computers_turn (KzMatch *self);
gboolean kz_match_is_thinking (KzMatch *self);
void kz_match_play_on (KzMatch *self);
void kz_match_set_held (KzMatch *self, gboolean held);
void kz_match_set_animating (KzMatch *self, gboolean animating);

gboolean kz_match_can_undo (KzMatch *self);
gboolean kz_match_can_redo (KzMatch *self);
void kz_match_undo (KzMatch *self);
void kz_match_redo (KzMatch *self);

void kz_match_request_hint (KzMatch *self);
gboolean kz_match_is_seeking_hint (KzMatch *self);
const KzMove *kz_match_get_hint (KzMatch *self);
