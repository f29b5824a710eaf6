#pragma once

#include "kz-entry.h"

gboolean kz_move_list_detect (const char *text, gboolean whole);
gboolean kz_move_list_read (const char *text, KzDraft *draft, GError **error);
