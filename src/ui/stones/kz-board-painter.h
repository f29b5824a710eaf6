#pragma once

#include "kz-preview.h"
#include "kz-stone-painter.h"

/* The frame's width, in cells. */
#define KZ_BOARD_MARGIN 0.34

/* Everything that one frame of the board shows. Cells that there are none of are KZ_OFF_BOARD. */
typedef struct {
  const KzRules *rules;
  KzPosition position;
  guint64 playable;
  int last_cell;
  int advised_cell;
  const KzPreview *preview; /* may be NULL */

  /* In motion: `position` has these stones as they will be. */
  guint64 landing;
  guint64 turning;
  guint64 changing; /* all that the move in hand lands or turns, at any step */
  double progress;
} KzScene;

typedef struct KzBoardPainter KzBoardPainter;

KzBoardPainter *kz_board_painter_new (void);
void kz_board_painter_free (KzBoardPainter *painter);
void kz_board_painter_draw_stones (KzBoardPainter *painter, cairo_t *cr, GtkWidget *widget,
                                   const KzScene *scene, guint64 cells, int cell_size);
void kz_board_painter_draw (KzBoardPainter *painter, cairo_t *cr, GtkWidget *widget,
                            const KzScene *scene, int margin, int cell_size);
