#pragma once

#include "common/kz-page.h"
#include "kz-relay.h"

void kz_relay_actions_add (KzPage *page, KzRelay *relay, KzGame *game, GSettings *settings);
