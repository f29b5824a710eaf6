/* The player's attempts at puzzles. Each is a note that never changes, so two libraries merge into
 * the attempts of both, and all that follows from them is worked out anew. */

#pragma once

#include "kz-notes.h"
#include "kz-puzzle.h"

/* What happened first. */
typedef enum {
  KZ_ATTEMPT_SOLVED,
  KZ_ATTEMPT_MISSED,
  KZ_ATTEMPT_HELPED,
} KzAttemptResult;

typedef struct {
  gint64 order; /* the time, unless the clock has gone back */
  char id[KZ_PUZZLE_ID_SIZE];
  KzAttemptResult result;
  int rating;  /* the puzzle's, if the attempt counts for the player's; else 0 */
  gint64 time; /* in seconds since 1970 */
} KzAttempt;

char *kz_attempt_key (const KzAttempt *attempt);
char *kz_attempt_to_text (const KzAttempt *attempt);
GArray *kz_attempts_from_notes (GHashTable *notes);
const KzAttempt *kz_attempts_find_last (const GArray *attempts, const char *id);
