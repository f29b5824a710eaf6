#pragma once

#include <gtk/gtk.h>

#include "kz-review.h"

/* A reviewed game in short. Each line is a button that leads to its move. */
#define KZ_TYPE_STORY_VIEW (kz_story_view_get_type ())
G_DECLARE_FINAL_TYPE (KzStoryView, kz_story_view, KZ, STORY_VIEW, GtkBox)

void kz_story_view_show (KzStoryView *self, KzReview *review);
char *kz_story_view_describe (KzStoryView *self);
