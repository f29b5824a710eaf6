/* The properties of SGF and GGF, such as "B[fe]", and what each does to a game. */

#pragma once

#include "kz-entry.h"

typedef struct {
  KzDraft draft;
  KzPosition setup; /* SGF's added stones, over the standard start */
  gboolean has_side;
  gboolean begun, resigned, is_annotated;
  KzColor loser;
  char *names[2];
  char *event;
  char *date;
  GError *error;
} KzSgfGame;

const char *kz_sgf_take_name (const char *p, GString *name);
const char *kz_sgf_take_value (const char *p, gsize limit, GString *value);
gboolean kz_sgf_is_setup (const char *name);
gboolean kz_sgf_is_comment (const char *name);
gboolean kz_sgf_find_resigner (const char *name, const char *value, KzColor *loser);
void kz_sgf_begin (KzSgfGame *game, KzColor first_mover);
void kz_sgf_read_property (KzSgfGame *game, const char *name, const char *value);
