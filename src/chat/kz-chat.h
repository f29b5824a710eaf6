#pragma once

#include "kz-advice.h"
#include "kz-message.h"
#include "kz-reading.h"
#include "kz-record.h"

char *kz_chat_prompt_new (const KzRecord *record, const KzAdvice *advice, gboolean with_rules,
                          KzLanguage language);
char *kz_chat_correction_new (const KzRules *rules, const KzPosition *position,
                              const KzReply *reply, KzLanguage language);
gboolean kz_chat_is_own_line (const char *line);
gboolean kz_chat_is_reflowed (const char *text);
