/* Notes hold reviews, and the progress in lessons and puzzles. */

#pragma once

#include "kz-row.h"

/* The key of a review is this and the fingerprint of its line. */
#define KZ_NOTE_REVIEW "review "

/* The key of a lesson or a puzzle is this and its id. The text says how it was solved. */
#define KZ_NOTE_SOLVED "solved "
#define KZ_SOLVED_ALONE "alone"
#define KZ_SOLVED_HELPED "helped"

KzRow *kz_note_to_row (const char *key, const char *text);
void kz_notes_merge (KzDatabase *db, const KzRow *row);
char *kz_notes_get (KzDatabase *db, const char *key);
GHashTable *kz_notes_list (KzDatabase *db, const char *prefix);
