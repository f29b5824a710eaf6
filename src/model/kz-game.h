#pragma once

#include <glib-object.h>

#include "kz-record.h"

/* The history of one game of Kazuhasami or Reversi, and a cursor in it.
 *
 * A move is committed whole, and then emits, in this order:
 *   stone-placed (int cell, int stone, int color)
 *   chain-step (int step, guint64 cells, int color), once for each step, from 1
 *   passed (int color), if that side must pass
 *   changed ()
 *   finished (), if it was the last
 * Seeking and loading emit jumped () and changed (). */
#define KZ_TYPE_GAME (kz_game_get_type ())
G_DECLARE_FINAL_TYPE (KzGame, kz_game, KZ, GAME, GObject)

KzGame *kz_game_new (const KzRules *rules);
const KzRules *kz_game_get_rules (KzGame *self);
const KzRecord *kz_game_get_record (KzGame *self);
const KzPosition *kz_game_get_position (KzGame *self);
const KzPosition *kz_game_get_position_at (KzGame *self, int n_played);
gboolean kz_game_is_over (KzGame *self);
gboolean kz_game_play (KzGame *self, KzMove move, GError **error);
void kz_game_seek (KzGame *self, int n_played);
void kz_game_load (KzGame *self, const KzRecord *record);
