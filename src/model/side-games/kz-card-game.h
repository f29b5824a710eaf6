#pragma once

#include "concentration/kz-concentration.h"
#include "kz-player-stats.h"

/* A game of Concentration at a pace that people can follow. It resumes, saves and counts itself.
 *
 * Property: state.
 *
 * Signals, before the state is notified: card-shown (); turn-ended (const KzCardTurn *turn). */
#define KZ_TYPE_CARD_GAME (kz_card_game_get_type ())
G_DECLARE_FINAL_TYPE (KzCardGame, kz_card_game, KZ, CARD_GAME, GObject)

const char *kz_card_player_get_seat (KzCardPlayer player);
const char *kz_deck_describe (KzDeck deck);

KzCardGame *kz_card_game_new (KzStore *store, int beat_ms);
const KzConcentration *kz_card_game_get_state (KzCardGame *self);
KzPlayerStats *kz_card_game_get_stats (KzCardGame *self);
const char *kz_card_game_name_seat (int seat);
char *kz_card_game_describe (KzCardGame *self);
char *kz_card_game_describe_rules (KzCardGame *self);
const char *kz_card_game_name_deck (KzCardGame *self);
gboolean kz_card_game_undoes_reset (KzCardGame *self);
void kz_card_game_set_beat (KzCardGame *self, int beat_ms);
gboolean kz_card_game_is_fresh (KzCardGame *self);
void kz_card_game_deal (KzCardGame *self, KzDeck deck, int lucky_bonus,
                        const KzCardPlayer *players);
gboolean kz_card_game_has_previous (KzCardGame *self);
void kz_card_game_go_back (KzCardGame *self);
void kz_card_game_set_player (KzCardGame *self, int seat, KzCardPlayer player);
gboolean kz_card_game_choose (KzCardGame *self, int place);
void kz_card_game_set_held (KzCardGame *self, gboolean held);
