#pragma once

#include <adwaita.h>

#include "kz-relay.h"

/* The message for a chat AI, as plain text that scrolls, and the options of the chat seats. */
#define KZ_TYPE_MESSAGE_VIEW (kz_message_view_get_type ())
G_DECLARE_FINAL_TYPE (KzMessageView, kz_message_view, KZ, MESSAGE_VIEW, AdwBin)

void kz_message_view_bind (KzMessageView *self, KzRelay *relay, GSettings *settings);
