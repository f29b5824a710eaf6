#pragma once

#include "kz-entry.h"

const char *kz_json_games_find (const char *text);
void kz_json_games_read (const char *text, GPtrArray *entries);
