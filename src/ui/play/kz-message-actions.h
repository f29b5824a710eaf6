#pragma once

#include "common/kz-page.h"

void kz_message_actions_add (KzPage *page, KzSession *session, GSettings *settings,
                             GtkWidget *paste_button);
