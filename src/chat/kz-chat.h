#pragma once

#include "kz-advice.h"
#include "kz-reading.h"
#include "kz-talk.h"

/* A prompt is shorter. It then fits the smallest context that local servers have by default. */
#define KZ_MAX_PROMPT_BYTES 6000

/* Parts, for other messages. */
void kz_chat_append_rules (GString *text, const KzRules *rules, gboolean in_full,
                           KzLanguage language);
void kz_chat_append_turned (GString *text, const KzPosition *position, guint64 cells);
void kz_chat_append_scene (GString *text, const KzRecord *record, KzLanguage language);
void kz_chat_append_fault (GString *text, const KzRules *rules, const KzPosition *position,
                           const KzReply *reply, KzLanguage language);
char *kz_chat_briefing_new (const KzRecord *record, const KzAdvice *advice, const KzTalk *talk,
                            gboolean with_rules, KzLanguage language);

char *kz_chat_prompt_new (const KzRecord *record, const KzAdvice *advice, const KzTalk *talk,
                          gboolean with_rules, KzLanguage language);
char *kz_chat_talk_new (const KzGameTree *tree, KzColor reader, const KzTalk *talk,
                        KzLanguage language);
char *kz_chat_correction_new (const KzRules *rules, const KzPosition *position,
                              const KzReply *reply, KzLanguage language);
gboolean kz_chat_is_own_line (const char *line);
gboolean kz_chat_is_reflowed (const char *text);
