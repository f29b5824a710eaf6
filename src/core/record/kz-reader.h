#pragma once

#include "kz-record.h"

#define KZ_RECORD_MAX_BYTES (16 * 1024 * 1024)

/* One of the games in a text. A fault in one game leaves the others readable. */
typedef struct {
  KzRecord record; /* meaningless if there is an error */
  char *title;     /* the players and the date, or NULL */
  GError *error;
} KzEntry;

GPtrArray *kz_read_games (GBytes *bytes, const char *game, GError **error);
