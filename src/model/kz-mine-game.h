#pragma once

#include "kz-standing.h"
#include "mines/kz-mines.h"

/* A game of Minesweeper with its clock. It resumes, saves and counts itself.
 *
 * Properties: status, counter, clock, playing, over, has-previous, undoes-reset.
 *
 * Signals: changed (); failed (), if no board was found. */
#define KZ_TYPE_MINE_GAME (kz_mine_game_get_type ())
G_DECLARE_FINAL_TYPE (KzMineGame, kz_mine_game, KZ, MINE_GAME, GObject)

typedef struct {
  const char *id; /* in the settings and the statistics */
  int width, height, n_mines;
} KzMineBoard;

#define KZ_MINE_BOARDS 7

extern const KzMineBoard kz_mine_boards[KZ_MINE_BOARDS];

int kz_mine_board_find (const char *id);

KzMineGame *kz_mine_game_new (KzStore *store);
const KzMines *kz_mine_game_get_state (KzMineGame *self);
const KzMineBoard *kz_mine_game_get_board (KzMineGame *self);
int kz_mine_game_get_milliseconds (KzMineGame *self);
void kz_mine_game_start (KzMineGame *self, const KzMineBoard *board, gboolean no_guess);
gboolean kz_mine_game_has_previous (KzMineGame *self);
void kz_mine_game_go_back (KzMineGame *self);
gboolean kz_mine_game_open (KzMineGame *self, int cell);
gboolean kz_mine_game_flag (KzMineGame *self, int cell);
gboolean kz_mine_game_hint (KzMineGame *self, KzMinesHint *hint);
void kz_mine_game_set_held (KzMineGame *self, gboolean held);
