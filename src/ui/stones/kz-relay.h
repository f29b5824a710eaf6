#pragma once

#include "common/kz-page.h"
#include "kz-match.h"

/* The message view, and all that passes between a match and a chat AI through the clipboard. */
#define KZ_TYPE_RELAY (kz_relay_get_type ())
G_DECLARE_FINAL_TYPE (KzRelay, kz_relay, KZ, RELAY, AdwBin)

KzRelay *kz_relay_new (KzPage *page, KzMatch *match, GSettings *settings);
