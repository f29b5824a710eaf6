#pragma once

#include <glib.h>

#define KZ_BYTE_ORDER_MARK "\xef\xbb\xbf"
#define KZ_MAX_NAME_CHARS 100

char *kz_text_to_plain (const char *text);
char *kz_text_fold (const char *text);
char *kz_text_excerpt (const char *text, const char *stops);
char *kz_text_tail (const char *text, gsize max_bytes);
gsize kz_text_match_word (const char *text, const char *const *words);
char *kz_text_bound (const char *text, gsize max_chars);
char *kz_text_bound_name (const char *text);
