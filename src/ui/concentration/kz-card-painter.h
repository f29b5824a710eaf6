#pragma once

#include "common/kz-paint.h"
#include "concentration/kz-concentration.h"

/* Drawn like a face. */
#define KZ_CARD_BACK KZ_FACES

/* Added to a face that has the lucky number. */
#define KZ_CARD_LUCKY 16

void kz_paint_card_outline (cairo_t *cr, const GdkRectangle *area);
void kz_paint_card (cairo_t *cr, GtkWidget *widget, int face, double width, double height);
