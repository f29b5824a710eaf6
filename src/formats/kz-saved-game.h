#pragma once

#include "kz-record.h"

void kz_saved_game_write (const KzRecord *record, GKeyFile *file, const char *group);
gboolean kz_saved_game_read (GKeyFile *file, const char *group, KzRecord *record, GError **error);
