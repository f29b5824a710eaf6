#pragma once

#include "common/kz-page.h"

void kz_seat_actions_add (KzPage *page, KzMatch *match, GSettings *settings);
GMenuModel *kz_seat_menu_new (const KzRules *rules, KzColor color);
