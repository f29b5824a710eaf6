#pragma once

#include "kz-entry.h"

const char *kz_sgf_find (const char *text);
void kz_sgf_read (const char *text, GPtrArray *entries);
