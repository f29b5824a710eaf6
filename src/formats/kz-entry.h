/* What the readers of all formats give, and the checks that they share. */

#pragma once

#include "kz-saved-game.h"

/* Readers stop here, so that a small text cannot fill the memory. */
#define KZ_MAX_GAMES 200000

/* One of the games in a text. A fault in one game leaves the others readable. */
typedef struct {
  KzRecord record; /* meaningless if there is an error */
  char *title;     /* the players and the date, or NULL */
  GError *error;
  KzSavedGame *saved; /* all of a saved game, whose current line is `record`; else NULL */
} KzEntry;

GPtrArray *kz_entries_new (void);
KzEntry *kz_entries_add (GPtrArray *entries, const KzRecord *record, char *title, GError *error);
char *kz_title_new (const char *black, const char *white, const char *date);
gboolean kz_check_board_size (const char *size, GError **error);
gboolean kz_check_start (guint64 black, guint64 white, KzColor to_move, GError **error);
gboolean kz_refuse_start (GError **error);
