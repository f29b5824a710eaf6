#pragma once

#include "kz-options.h"
#include "kz-record.h"

/* The game that a command works on. */
typedef struct {
  KzRecord record;
  KzPosition position;
  int n_lines;
  int n_games; /* in the file */
} KzInput;

GBytes *kz_input_read_file (const char *path, gsize limit, GError **error);
gboolean kz_input_load (KzInput *input, const KzOptions *options, GError **error);
gboolean kz_input_check_not_over (const KzInput *input, GError **error);
