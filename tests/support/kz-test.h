#pragma once

#include <json-glib/json-glib.h>

#include "kz-seat.h"

#define RUN_UNTIL(condition)                                                                       \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

KzMove kz_test_move (const char *text);
KzPosition kz_test_position (const KzRules *rules, const char *moves);
KzPosition kz_test_random_position (const KzRules *rules, int n_moves, GRand *rand);
GStrv kz_test_read_lines (const char *path);
GPtrArray *kz_test_read_json_lines (const char *name);
char *kz_test_reversi_file (const char *name);
const char *kz_test_folder (void);
const char *kz_test_copy_version (int version);
GSettings *kz_test_settings (void);
KzSeat kz_test_seat (const char *id);
void kz_test_await_pending (void);
