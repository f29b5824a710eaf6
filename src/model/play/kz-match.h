#pragma once

#include "kz-game.h"
#include "kz-hint.h"
#include "kz-player.h"
#include "kz-saved-game.h"
#include "kz-side.h"

/* A game and its two players. It asks the one to move, and commits the answer; any change of the
 * position cancels the request.
 *
 * Properties: game, white and black (KzSide), status, reviewing, looking, can-redo,
 * can-hint, can-review, can-play-on.
 *
 * Signals:
 *   turn-began (): the position on show, or the player to move there, is another
 *   changed (): after that, and after any other change
 *   ended (gboolean for_the_first_time): a move here has ended the game, before all else
 *   seated (int color): another player has sat down, before that
 *   accepted (int index): the player has confirmed one of the proposals; whoever made it answers
 *   failed (const char *message): a player's move could not be had or played */
#define KZ_TYPE_MATCH (kz_match_get_type ())
G_DECLARE_FINAL_TYPE (KzMatch, kz_match, KZ, MATCH, GObject)

KzMatch *kz_match_new (const KzRules *rules, int pause_ms);
KzGame *kz_match_get_game (KzMatch *self);
const KzGameDetails *kz_match_get_details (KzMatch *self);
KzSavedGame *kz_match_save (KzMatch *self);
void kz_match_load (KzMatch *self, const KzSavedGame *saved, gboolean resumed);

KzSide *kz_match_get_side (KzMatch *self, KzColor color);
void kz_match_set_seat (KzMatch *self, KzColor color, const char *seat);
void kz_match_swap_seats (KzMatch *self);
KzPlayer *kz_match_get_player (KzMatch *self, KzColor color);
KzPlayer *kz_match_get_mover (KzMatch *self);
gboolean kz_match_is_thinking (KzMatch *self);
gboolean kz_match_takes_moves (KzMatch *self, GError **error);
gboolean kz_match_offer_move (KzMatch *self, KzMove move, GError **error);
gboolean kz_match_offer_answer (KzMatch *self, const KzAnswer *answer, GError **error);
void kz_match_propose (KzMatch *self, const KzMove *moves, int n_moves);
const GArray *kz_match_get_proposals (KzMatch *self);
gboolean kz_match_accept_proposal (KzMatch *self, guint index);
gboolean kz_match_continue (KzMatch *self, const KzRecord *list);
void kz_match_set_held (KzMatch *self, gboolean held);
void kz_match_set_animated (KzMatch *self, const KzPosition *shown);

gboolean kz_match_can_undo (KzMatch *self);
gboolean kz_match_can_redo (KzMatch *self);
void kz_match_undo (KzMatch *self);
void kz_match_redo (KzMatch *self);
void kz_match_choose_line (KzMatch *self, int n_moves, guint index);

void kz_match_request_hint (KzMatch *self);
KzHint *kz_match_get_hint (KzMatch *self);

void kz_match_look (KzMatch *self, int n_played);
void kz_match_start_review (KzMatch *self);
void kz_match_stop_looking (KzMatch *self, gboolean play_from_here);
gboolean kz_match_is_looking (KzMatch *self);
gboolean kz_match_is_reviewing (KzMatch *self);
gboolean kz_match_is_at_end (KzMatch *self);
