#pragma once

#include <adwaita.h>

#include "kz-adviser.h"

/* Asks a language model about the move that a review shows. */
#define KZ_TYPE_ASK_VIEW (kz_ask_view_get_type ())
G_DECLARE_FINAL_TYPE (KzAskView, kz_ask_view, KZ, ASK_VIEW, GtkBox)

GtkWidget *kz_ask_view_new (KzGame *game, GSettings *settings);
void kz_ask_view_show (KzAskView *self, KzReview *review, gboolean with_answer);
