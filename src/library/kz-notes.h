/* Notes hold reviews, and the progress in lessons and puzzles. */

#pragma once

#include "kz-row.h"

/* The key of a review is this and the fingerprint of its line. */
#define KZ_NOTE_REVIEW "review "

/* With the same fingerprint, the player's accuracy in that review. */
#define KZ_NOTE_ACCURACY "accuracy "

/* An attempt at a puzzle, a day of the streak, and a puzzle from the player's own game. */
#define KZ_NOTE_PUZZLE "puzzle "
#define KZ_NOTE_ATTEMPT KZ_NOTE_PUZZLE "attempt "
#define KZ_NOTE_DAILY KZ_NOTE_PUZZLE "day "
#define KZ_NOTE_OWN KZ_NOTE_PUZZLE "own "

/* The key of a lesson, or of a puzzle in version 2.0, is this and its id. The text says how it was
 * solved. */
#define KZ_NOTE_SOLVED "solved "
#define KZ_SOLVED_ALONE "alone"
#define KZ_SOLVED_HELPED "helped"

KzRow *kz_note_to_row (const char *key, const char *text);
void kz_notes_merge (KzDatabase *db, const KzRow *row);
char *kz_notes_get (KzDatabase *db, const char *key);
GHashTable *kz_notes_list (KzDatabase *db, const char *prefix);
GArray *kz_notes_list_accuracies (KzDatabase *db, const char *game);
