#pragma once

#include <gio/gio.h>

#include "kz-entry.h"

#define KZ_RECORD_MAX_BYTES (64 * 1024 * 1024)

GPtrArray *kz_read_games (GBytes *bytes, const char *game, GError **error);
GPtrArray *kz_read_games_of_file (GBytes *bytes, GFile *file, const char *game, GError **error);
