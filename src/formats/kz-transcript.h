#pragma once

#include "kz-entry.h"

void kz_transcript_read (const char *folded, GPtrArray *entries);
void kz_transcript_read_stray (const char *start, const char *end, GPtrArray *entries);
gboolean kz_transcript_read_one (const char *folded, KzDraft *draft, GError **error);
