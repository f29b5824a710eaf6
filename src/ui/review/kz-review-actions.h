/* What the player can do in a review. */

#pragma once

#include "common/kz-page.h"
#include "kz-viewer.h"

void kz_review_actions_add (KzPage *page, KzViewer *viewer);
void kz_review_actions_update (KzPage *page, KzViewer *viewer);
