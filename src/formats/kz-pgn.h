#pragma once

#include "kz-entry.h"

const char *kz_pgn_find (const char *text);
void kz_pgn_read (const char *text, GPtrArray *entries);
