#pragma once

#include "common/kz-page.h"
#include "kz-match.h"
#include "kz-rack.h"

/* Both racks of a match, and the ways to pick from the one to move: its buttons, the wheel and
 * typed numbers. Emits picked (). */
#define KZ_TYPE_HANDS (kz_hands_get_type ())
G_DECLARE_FINAL_TYPE (KzHands, kz_hands, KZ, HANDS, GObject)

KzHands *kz_hands_new (KzPage *page, KzMatch *match, GtkWidget *board);
GtkWidget *kz_hands_get_rack (KzHands *self, KzColor color);
int kz_hands_get_picked (KzHands *self);
void kz_hands_pick (KzHands *self, int stone);
void kz_hands_show_counts (KzHands *self, int cell);
