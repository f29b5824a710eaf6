#pragma once

#include <glib-object.h>

#include "kz-game-tree.h"

/* The tree of one game of Kazuhasami or Reversi, with its own cursor and a second one for looking.
 * The position on show is the game's own unless someone is looking. A move never deletes anything.
 *
 * Properties: position, the one on show; looking.
 *
 * A move is committed whole, and then emits, in this order:
 *   stone-placed (int cell, int stone, int color)
 *   chain-step (int step, guint64 cells, int color), once for each step, from 1
 *   passed (int color), if that side must pass
 *   moved (), unless it was only tried
 *   edited ()
 *   notify::position
 * Whatever else changes the position on show emits jumped () in place of the first three, and a
 * move that is made while someone looks elsewhere emits only moved and edited.
 *
 * So `moved` tells that the game's own place or outcome is another, and `edited` that there is
 * something to save. remarked () comes before `edited` for a remark. */
#define KZ_TYPE_GAME (kz_game_get_type ())
G_DECLARE_FINAL_TYPE (KzGame, kz_game, KZ, GAME, GObject)

KzGame *kz_game_new (const KzRules *rules);
const KzRules *kz_game_get_rules (KzGame *self);

/* The game itself. */
const KzGameTree *kz_game_get_tree (KzGame *self);
const KzRecord *kz_game_get_own_record (KzGame *self);
const KzPosition *kz_game_get_own_position (KzGame *self);
KzOutcome kz_game_get_own_outcome (KzGame *self);
gboolean kz_game_play (KzGame *self, KzMove move, const char *remark, GError **error);
void kz_game_add_remark (KzGame *self, const KzRecord *line, KzSpeaker speaker, const char *text);
void kz_game_resign (KzGame *self, KzColor loser, int margin);
void kz_game_seek (KzGame *self, int n_played);
void kz_game_choose_line (KzGame *self, const KzRecord *line);
void kz_game_load (KzGame *self, KzGameTree *tree);

/* What is on show. */
const KzRecord *kz_game_get_record (KzGame *self);
const KzPosition *kz_game_get_position (KzGame *self);
const KzPosition *kz_game_get_position_at (KzGame *self, int n_played);
KzOutcome kz_game_get_outcome (KzGame *self);
gboolean kz_game_is_over (KzGame *self);
gboolean kz_game_is_looking (KzGame *self);
void kz_game_look (KzGame *self, int n_played);
void kz_game_look_at (KzGame *self, const KzRecord *line);
void kz_game_stop_looking (KzGame *self);
gboolean kz_game_try (KzGame *self, KzMove move, gboolean keeps, GError **error);
