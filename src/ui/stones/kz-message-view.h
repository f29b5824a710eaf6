#pragma once

#include <adwaita.h>

/* The message for a chat AI, as plain text that scrolls. Property: text. */
#define KZ_TYPE_MESSAGE_VIEW (kz_message_view_get_type ())
G_DECLARE_FINAL_TYPE (KzMessageView, kz_message_view, KZ, MESSAGE_VIEW, AdwBin)
