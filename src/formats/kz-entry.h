/* What the readers of all formats give, and the checks that they share. */

#pragma once

#include "kz-saved-game.h"

/* Readers stop here, so that a small text cannot fill the memory. */
#define KZ_MAX_GAMES 200000

/* Adds the variations, the comments and the resignation in one game's text to its main line. */
typedef gboolean (*KzAnnotateFunc) (const char *source, KzGameTree *tree, GError **error);

/* One of the games in a text. A fault in one game leaves the others readable. */
typedef struct {
  KzRecord record; /* meaningless if there is an error */
  char *title;     /* the players, the event and the date, or NULL */
  GError *error;
  char *names[2]; /* by KzColor, or NULL */
  KzDate date;
  KzSavedGame *saved; /* all of a saved game, whose current line is `record`; else NULL */
  /* The text of a game that holds more than its main line, or NULL. A tree for each of a file's
   * games would take many times the file's size, so only the one that is opened gets one. */
  char *source;
  KzAnnotateFunc annotate;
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
KzEntry *kz_entries_add (GPtrArray *entries, const KzRecord *record, GError *error);
void kz_entries_add_fault (GPtrArray *entries, GError *error);
gboolean kz_entries_are_full (const GPtrArray *entries);
void kz_entry_set_caption (KzEntry *entry, KzCaption caption);
KzSavedGame *kz_entry_to_game (const KzEntry *entry, GError **error);
gboolean kz_check_board_size (const char *size, GError **error);
gboolean kz_check_variant (const char *name, GError **error);
gboolean kz_draft_start (KzDraft *draft, KzPosition start, GError **error);
gboolean kz_refuse_no_moves (GError **error);
