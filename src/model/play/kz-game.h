#pragma once

#include <glib-object.h>

#include "kz-game-tree.h"

/* The lines of one game of Kazuhasami or Reversi, and a cursor in them. A move never deletes
 * anything.
 *
 * Properties: move-number, n-lines, numbered, over.
 *
 * A move is committed whole, and then emits, in this order:
 *   stone-placed (int cell, int stone, int color)
 *   chain-step (int step, guint64 cells, int color), once for each step, from 1
 *   passed (int color), if that side must pass
 *   changed ()
 *   finished (), if it was the last, and not only tried
 * Whatever else changes the position on show emits jumped () and changed (). */
#define KZ_TYPE_GAME (kz_game_get_type ())
G_DECLARE_FINAL_TYPE (KzGame, kz_game, KZ, GAME, GObject)

KzGame *kz_game_new (const KzRules *rules);
const KzRules *kz_game_get_rules (KzGame *self);
const KzGameTree *kz_game_get_tree (KzGame *self);
const KzRecord *kz_game_get_record (KzGame *self);
const KzPosition *kz_game_get_position (KzGame *self);
const KzPosition *kz_game_get_position_at (KzGame *self, int n_played);
gboolean kz_game_is_over (KzGame *self);
gboolean kz_game_play (KzGame *self, KzMove move, const char *remark, GError **error);
void kz_game_look (KzGame *self, int n_played);
void kz_game_look_at (KzGame *self, const KzRecord *line);
gboolean kz_game_try (KzGame *self, KzMove move, GError **error);
void kz_game_seek (KzGame *self, int n_played);
void kz_game_choose_line (KzGame *self, const KzRecord *line);
void kz_game_load (KzGame *self, KzGameTree *lines);
