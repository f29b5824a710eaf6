#pragma once

#include "common/kz-page.h"
#include "kz-appraisal.h"
#include "kz-board.h"
#include "kz-stone-layout.h"

/* The board, the racks and the line of reasons of one KzGame, and the ways to choose a move on
 * them. Play, review, lessons and puzzles all use it. It plays nothing itself.
 *
 * Signals:
 *   chosen (int stone, int cell): the player asks for a move, which may be illegal
 *   studied (int cell): the racks' notes are for another cell, or for KZ_OFF_BOARD */
#define KZ_TYPE_BOARD_CONTROLLER (kz_board_controller_get_type ())
G_DECLARE_FINAL_TYPE (KzBoardController, kz_board_controller, KZ, BOARD_CONTROLLER, GObject)

typedef enum {
  KZ_AIDS_NONE,
  KZ_AIDS_PREVIEW, /* what the picked stone would do on the cell pointed at */
  KZ_AIDS_ALL,     /* and the counts on cells and racks */
} KzAids;

/* How the table's owner wants it. */
typedef struct {
  gboolean open; /* moves can be chosen */
  KzAids aids;
  gboolean shows_threats;
  KzColor front;             /* whose rack a narrow window shows, and whose stones are threatened */
  gboolean message_in_front; /* in place of that rack */
  int n_marks;
  KzMark marks[KZ_MAX_MARKS];
  KzInsight insight;
  gboolean offers_first_mark; /* it is picked and previewed, so that Enter or a click chooses it */
  const char *caption;        /* in place of the last move; may be NULL */
                              /* These may be NULL, and must last. */
  const KzAppraisal *cell_values;
  const KzReport *stone_values;
} KzBoardSetting;

KzBoardController *kz_board_controller_new (KzPage *page, KzStoneLayout *layout, KzGame *game,
                                            GSettings *settings);
void kz_board_controller_set (KzBoardController *self, const KzBoardSetting *setting);
KzBoard *kz_board_controller_get_board (KzBoardController *self);
const char *kz_board_controller_get_caption (KzBoardController *self);
