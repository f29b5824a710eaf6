#pragma once

#include "kz-rules.h"

/* Texts for a chat AI follow a setting and not the locale, so they bypass gettext. */
typedef enum {
  KZ_LANGUAGE_ENGLISH,
  KZ_LANGUAGE_JAPANESE,
} KzLanguage;

/* Needs a variable `language`. */
#define KZ_IN_LANGUAGE(english, japanese)                                                          \
  (language == KZ_LANGUAGE_JAPANESE ? (japanese) : (english))

const char *kz_message_color (KzColor color, KzLanguage language);
void kz_message_append_count (GString *text, const KzPosition *position, KzLanguage language);
void kz_message_append_choices (GString *text, const KzRules *rules, const KzPosition *position,
                                KzLanguage language);
void kz_message_append_stones (GString *text, guint64 stones);
void kz_message_append_turn (GString *text, const KzRules *rules, const KzPosition *position,
                             KzLanguage language);
void kz_message_append_board (GString *text, const KzPosition *position);
char *kz_message_new (const KzRules *rules, const KzPosition *position, KzLanguage language);
char *kz_message_add_count (const char *message, const KzPosition *position, KzLanguage language);
