/* Rows as text: a whole library that is exported, or one change on its way to the library. */

#pragma once

#include "kz-merge.h"

#define KZ_ARCHIVE_MAX_BYTES ((gsize) 256 * 1024 * 1024)
#define KZ_ARCHIVE_SUFFIX "kazuhasami-library"

char *kz_archive_of_row (const KzRow *row);
char *kz_archive_of_library (KzDatabase *db);
gboolean kz_archive_merge (KzMerge *merge, GBytes *archive, GError **error);

/* The player's import of `archive`. The rest is what came of it. */
typedef struct {
  GBytes *archive;
  KzMerge merge;
  GError *error;
} KzImport;

void kz_archive_import (KzDatabase *db, gpointer import);
void kz_import_clear (KzImport *import);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KzImport, kz_import_clear)
