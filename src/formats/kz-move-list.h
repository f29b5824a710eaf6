#pragma once

#include "kz-entry.h"

const KzRules *kz_find_flip_rule (const char *name, GError **error);
gboolean kz_move_list_detect (const char *text, gboolean whole);
gboolean kz_move_list_read (const char *text, KzDraft *draft, GError **error);
void kz_move_list_read_game (const char *folded, GPtrArray *entries);
