#pragma once

#include "common/kz-page.h"
#include "kz-session.h"

void kz_stone_actions_add (KzPage *page, KzSession *session, GSettings *settings);
const KzRules *kz_choose_rules (const char *game, GSettings *settings);
