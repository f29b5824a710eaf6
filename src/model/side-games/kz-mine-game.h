#pragma once

#include "kz-player-stats.h"
#include "mines/kz-mines.h"

/* A game of Minesweeper with its clock. It resumes, saves and counts itself.
 *
 * Properties: state, and the status and the clock that follow from it.
 *
 * Signals: played (int n_opened), after the state is notified, for a flag or an opening; failed (),
 * if no board without a guess was found in time. */
#define KZ_TYPE_MINE_GAME (kz_mine_game_get_type ())
G_DECLARE_FINAL_TYPE (KzMineGame, kz_mine_game, KZ, MINE_GAME, GObject)

typedef struct {
  int width, height, n_mines;
} KzMineBoard;

/* An id, as the settings and the statistics have it, is like "9x9-10". */
gboolean kz_mine_board_parse (const char *id, KzMineBoard *board);
char *kz_mine_board_name (const char *id);

KzMineGame *kz_mine_game_new (KzStore *store);
const KzMines *kz_mine_game_get_state (KzMineGame *self);
KzPlayerStats *kz_mine_game_get_stats (KzMineGame *self);
int kz_mine_game_get_milliseconds (KzMineGame *self);
char *kz_mine_game_describe_end (KzMineGame *self);
char *kz_mine_game_name_board (KzMineGame *self);
gboolean kz_mine_game_can_undo (KzMineGame *self);
void kz_mine_game_start (KzMineGame *self, KzMineBoard board, gboolean no_guess);
void kz_mine_game_allow_guessing (KzMineGame *self);
gboolean kz_mine_game_has_previous (KzMineGame *self);
void kz_mine_game_go_back (KzMineGame *self);
void kz_mine_game_take_back (KzMineGame *self);
void kz_mine_game_try_again (KzMineGame *self);
gboolean kz_mine_game_open (KzMineGame *self, int cell);
gboolean kz_mine_game_flag (KzMineGame *self, int cell);
gboolean kz_mine_game_hint (KzMineGame *self, KzMinesHint *hint);
void kz_mine_game_set_held (KzMineGame *self, gboolean held);
void kz_mine_game_set_paused (KzMineGame *self, gboolean paused);
gboolean kz_mine_game_is_paused (KzMineGame *self);
gboolean kz_mine_game_is_hidden (KzMineGame *self);
