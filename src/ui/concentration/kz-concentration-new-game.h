#pragma once

#include "common/kz-page.h"

void kz_concentration_ask_for_new_game (KzPage *page, GSettings *settings);
