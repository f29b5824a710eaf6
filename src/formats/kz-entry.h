/* What the readers of all formats give, and the checks that they share. */

#pragma once

#include "kz-saved-game.h"

/* Readers stop here, so that a small text cannot fill the memory. */
#define KZ_MAX_GAMES 200000

/* One of the games in a text. A fault in one game leaves the others readable. */
typedef struct {
  KzRecord record; /* meaningless if there is an error */
  char *title;     /* the players, the event and the date, or NULL */
  GError *error;
  KzSavedGame *saved;       /* all of a saved game, whose current line is `record`; else NULL */
  gboolean opens_with_pass; /* the text gave the move to the other side, which had none */
} KzEntry;

/* Each may be NULL. */
typedef struct {
  const char *black;
  const char *white;
  const char *event;
  const char *date;
} KzCaption;

GPtrArray *kz_entries_new (void);
KzEntry *kz_entries_add (GPtrArray *entries, const KzRecord *record, char *title, GError *error);
void kz_entries_add_fault (GPtrArray *entries, char *title, GError *error);
gboolean kz_entries_are_full (const GPtrArray *entries);
char *kz_title_new (KzCaption caption);
gboolean kz_check_board_size (const char *size, GError **error);
gboolean kz_check_variant (const char *name, GError **error);
gboolean kz_draft_start (KzDraft *draft, KzPosition start, GError **error);
gboolean kz_refuse_no_moves (GError **error);
