#pragma once

#include "kz-reading.h"

#define KZ_REPLY_MAX_BYTES (1024 * 1024)

KzReply kz_reply_read (const KzRules *rules, const KzPosition *position, const char *text);
char *kz_reply_dup_remark (const char *text);
