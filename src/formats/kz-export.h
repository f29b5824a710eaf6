/* Reversi games for other programs. */

#pragma once

#include "kz-saved-game.h"

typedef enum {
  KZ_EXPORT_PGN,
  KZ_EXPORT_SGF,
  KZ_EXPORT_GGF,
} KzExportFormat;

const char *kz_export_suffix (KzExportFormat format);
gboolean kz_export_find (const char *suffix, KzExportFormat *format);
char *kz_export (const KzSavedGame *saved, KzExportFormat format, const char *const names[2]);
