#pragma once

#include "kz-notes.h"
#include "kz-store.h"

/* `notes` has the texts by key. It is empty if the library cannot be read. */
typedef void (*KzNotesFunc) (gpointer owner, GHashTable *notes);

void kz_read_notes (KzStore *store, const char *prefix, KzNotesFunc done, gpointer owner);
void kz_put_note (KzStore *store, const char *key, const char *text);
