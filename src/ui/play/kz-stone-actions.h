#pragma once

#include "common/kz-page.h"
#include "kz-session.h"

void kz_stone_actions_add (KzPage *page, KzSession *session, GSettings *settings);
void kz_stone_actions_update (KzPage *page);
