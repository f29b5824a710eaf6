/* The rules of Minesweeper. A cell is row * width + column, from the top left. */

#pragma once

#include <gio/gio.h>

#define KZ_MINES_MAX_WIDTH 50
#define KZ_MINES_MAX_HEIGHT 30
#define KZ_MINES_MAX_CELLS (KZ_MINES_MAX_WIDTH * KZ_MINES_MAX_HEIGHT)
#define KZ_MINES_MAX_NEIGHBOURS 8
/* The first cell and its neighbours have no mine. */
#define KZ_MINES_KEPT_CLEAR (KZ_MINES_MAX_NEIGHBOURS + 1)

typedef enum {
  KZ_MINES_READY, /* no mines yet: the first opening is kz_mines_lay () */
  KZ_MINES_PLAYING,
  KZ_MINES_WON,
  KZ_MINES_LOST,
} KzMinesState;

typedef struct {
  guint8 mine;
  guint8 open; /* never a mine, not even the one that exploded */
  guint8 flag;
  guint8 number; /* of mines around it */
} KzMinesCell;

/* Read any field; write none. */
typedef struct {
  int width;
  int height;
  int n_mines;
  gboolean no_guess;
  guint32 seed;
  KzMinesState state;
  int exploded; /* the cell that lost the game, or -1 */
  KzMinesCell cells[KZ_MINES_MAX_CELLS];
} KzMines;

typedef struct {
  int cell;
  gboolean is_mine;    /* or else safe, even if it has a flag */
  gboolean uses_total; /* the proof also needs the number of mines on the board */
  /* The open cells whose numbers prove it with no help from flags, in reading order. */
  int n_proof;
  guint16 proof[KZ_MINES_MAX_CELLS];
} KzMinesHint;

/* Starts a game. FALSE, with `self` untouched, unless the size is within the limits, there is a
 * mine, and nine cells are left for the first opening. */
gboolean kz_mines_init (KzMines *self, int width, int height, int n_mines, gboolean no_guess,
                        guint32 seed);
int kz_mines_n_cells (const KzMines *self);
/* Fills `neighbours` and returns how many the cell has. */
int kz_mines_neighbours (const KzMines *self, int cell, int neighbours[KZ_MINES_MAX_NEIGHBOURS]);
/* Mines minus flags, right or wrong, so it can be negative. */
int kz_mines_counter (const KzMines *self);
int kz_mines_count_open (const KzMines *self);

/* The first opening: lays the mines clear of `cell` and its neighbours, then opens it. It touches
 * only `self`, so a worker thread can run it on a copy. `cancellable` may be NULL.
 * FALSE, with `self` untouched, if the game is not READY, the cell has a flag, it was cancelled, or
 * the board is so crowded that no layout without a guess was found. */
gboolean kz_mines_lay (KzMines *self, int cell, GCancellable *cancellable);

/* These three return whether they changed anything. Opening needs the state PLAYING. A flag is
 * never opened, not even by the opening of an area. A win puts a flag on every mine. */
gboolean kz_mines_open (KzMines *self, int cell);
gboolean kz_mines_toggle_flag (KzMines *self, int cell);
/* Opens around an open cell that has as many flags around it as its number. If that
 * meets a mine, nothing else opens. */
gboolean kz_mines_chord (KzMines *self, int cell);

/* These two need a game that is LOST. One takes back the opening that lost it. The other goes back
 * to the first opening with the same mines. `first` is its cell; if that is not known, another that
 * serves as well is taken. */
void kz_mines_take_back (KzMines *self);
void kz_mines_restart (KzMines *self, int first);

/* Finds a safe cell, or a mine without a flag, with as short a proof as it can. While a no-guess
 * game is PLAYING there always is one. On a plain board, FALSE means that no number, pair of
 * numbers or count of mines settles anything; a longer argument still might. */
gboolean kz_mines_hint (const KzMines *self, KzMinesHint *hint);

/* Writes the group [Mines]. The state and the size follow from the rows.
 *   mines=10
 *   no-guess=true
 *   seed=7           lays the mines, if the rows have none yet
 *   rows=oo.*;o.fF;  o open, . closed, * mine, f flag on a safe cell, F flag on a mine, X exploded
 */
void kz_mines_save (const KzMines *self, GKeyFile *file);
/* FALSE, with `self` untouched, if a key is missing or the keys describe no possible game. */
gboolean kz_mines_load (KzMines *self, GKeyFile *file);

/* For the other files of this folder. */

gboolean kz_mines_can_open (const KzMines *self, int cell);
void kz_mines_put_mine (KzMines *self, int cell);
gboolean kz_mines_is_cleared (const KzMines *self);
gboolean kz_mines_touch (const KzMines *self, int a, int b);
