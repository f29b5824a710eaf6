#pragma once

#include "kz-message.h"
#include "kz-reading.h"

char *kz_chat_prompt_new (const KzRules *rules, const KzPosition *position, const KzMove *last_move,
                          gboolean with_rules, KzLanguage language);
char *kz_chat_correction_new (const KzRules *rules, const KzPosition *position,
                              const KzReply *reply, KzLanguage language);
gboolean kz_chat_is_own_line (const char *line);
