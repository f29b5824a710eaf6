#pragma once

#include <glib.h>

char *kz_text_decode (GBytes *bytes, GError **error);
char *kz_text_to_plain (const char *text);
char *kz_text_fold (const char *text);
char *kz_text_excerpt (const char *text, const char *stops);
gsize kz_text_match_word (const char *text, const char *const *words);
