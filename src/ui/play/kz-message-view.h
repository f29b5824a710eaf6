#pragma once

#include <adwaita.h>

#include "kz-turn-message.h"

/* The original's message area. */
#define KZ_TYPE_MESSAGE_VIEW (kz_message_view_get_type ())
G_DECLARE_FINAL_TYPE (KzMessageView, kz_message_view, KZ, MESSAGE_VIEW, GtkBox)

void kz_message_view_bind (KzMessageView *self, KzTurnMessage *message);
