#pragma once

#include "kz-scene.h"
#include "kz-stone-painter.h"

/* The frame's width, in cells. */
#define KZ_BOARD_MARGIN 0.34

typedef struct KzBoardPainter KzBoardPainter;

KzBoardPainter *kz_board_painter_new (void);
void kz_board_painter_free (KzBoardPainter *painter);
void kz_board_painter_draw_stones (KzBoardPainter *painter, cairo_t *cr, GtkWidget *widget,
                                   const KzScene *scene, guint64 cells, int cell_size);
void kz_board_painter_draw_step (cairo_t *cr, const KzScene *scene, int cell_size);
void kz_board_painter_draw (KzBoardPainter *painter, cairo_t *cr, GtkWidget *widget,
                            const KzScene *scene, int margin, int cell_size);
