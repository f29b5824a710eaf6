#pragma once

#include "kz-pace.h"
#include "kz-player.h"
#include "kz-results.h"

/* A game and its two players. It asks the one to move and plays the answer; any other change of the
 * game's own position withdraws the request.
 *
 * Properties: white and black (KzPlayer); mover, which is NULL once the game is over; details.
 *
 * Signals:
 *   ended (gboolean for_the_first_time): a move or a resignation here has ended the game, before
 *     the game's `edited`
 *   failed (const char *message): a player's move could not be played */
#define KZ_TYPE_MATCH (kz_match_get_type ())
G_DECLARE_FINAL_TYPE (KzMatch, kz_match, KZ, MATCH, GObject)

KzMatch *kz_match_new (const KzRules *rules, GSettings *settings, int pause_ms);
KzGame *kz_match_get_game (KzMatch *self);
KzPace *kz_match_get_pace (KzMatch *self);
const KzGameDetails *kz_match_get_details (KzMatch *self);
KzSavedGame *kz_match_save (KzMatch *self);
KzUnrated kz_match_why_unrated (KzMatch *self);
void kz_match_load (KzMatch *self, const KzSavedGame *saved, gboolean resumed);

KzPlayer *kz_match_get_player (KzMatch *self, KzColor color);
KzPlayer *kz_match_get_mover (KzMatch *self);
gboolean kz_match_has (KzMatch *self, KzTrait trait);
gboolean kz_match_allows (KzMatch *self, KzDeed deed);
void kz_match_give_date (KzMatch *self, KzDate date);
void kz_match_name_seat (KzMatch *self, KzColor color, const char *name);
void kz_match_set_seat (KzMatch *self, KzColor color, KzSeat seat);
void kz_match_swap_seats (KzMatch *self);
void kz_match_set_held (KzMatch *self, gboolean held);
void kz_match_set_seen (KzMatch *self, gboolean seen);
void kz_match_go_on (KzMatch *self);

gboolean kz_match_offer_move (KzMatch *self, KzMove move, GError **error);
gboolean kz_match_continue (KzMatch *self, const KzRecord *list);
gboolean kz_match_can_step (KzMatch *self, int direction);
void kz_match_step (KzMatch *self, int direction);
void kz_match_play_from (KzMatch *self, const KzRecord *line);
void kz_match_follow (KzMatch *self, const KzGameTree *tree);
gboolean kz_match_offer_rematch (KzMatch *self);
void kz_match_choose_line (KzMatch *self, int n_moves, guint index);
gboolean kz_match_can_say (KzMatch *self);
gboolean kz_match_say (KzMatch *self, const char *text);
void kz_match_note_hint (KzMatch *self);
gboolean kz_match_find_resigner (KzMatch *self, KzColor *color);
void kz_match_resign (KzMatch *self);
