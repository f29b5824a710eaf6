#pragma once

#include "kz-entry.h"

#define KZ_RECORD_MAX_BYTES (16 * 1024 * 1024)

GPtrArray *kz_read_games (GBytes *bytes, const char *game, GError **error);
