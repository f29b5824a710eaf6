#pragma once

#include "common/kz-page.h"
#include "kz-game.h"
#include "kz-rack.h"
#include "kz-search.h"

/* Both racks of a game, and the ways to pick from the one to move: its buttons, the wheel and
 * typed numbers. Emits picked (). */
#define KZ_TYPE_HANDS (kz_hands_get_type ())
G_DECLARE_FINAL_TYPE (KzHands, kz_hands, KZ, HANDS, GObject)

KzHands *kz_hands_new (KzPage *page, KzGame *game, GtkWidget *board);
GtkWidget *kz_hands_get_rack (KzHands *self, KzColor color);
int kz_hands_get_picked (KzHands *self);
void kz_hands_pick (KzHands *self, int stone);
void kz_hands_set_open (KzHands *self, gboolean open);
void kz_hands_show_notes (KzHands *self, int cell, gboolean with_counts, const KzReport *values);
char *kz_hands_describe (KzHands *self, KzColor color);
