#pragma once

#include "kz-entry.h"

void kz_transcript_read (const char *text, GPtrArray *entries);
gboolean kz_transcript_read_one (const char *text, KzDraft *draft, GError **error);
