/* Why a request to a model's server failed, and what the player can do about it. */

#pragma once

#include <gio/gio.h>

typedef enum {
  KZ_FAILURE_NOT_LISTENING,
  KZ_FAILURE_UNREACHABLE,
  KZ_FAILURE_CERTIFICATE,
  KZ_FAILURE_SILENCE,
  KZ_FAILURE_REDIRECT,
  KZ_FAILURE_KEY,
  KZ_FAILURE_CREDIT,
  KZ_FAILURE_DAILY_QUOTA,
  KZ_FAILURE_MEMORY,
  KZ_FAILURE_UNFIT,
  KZ_FAILURE_DECLINED,
  KZ_FAILURE_NOT_FOUND,
  KZ_FAILURE_RATE_LIMIT,
  KZ_FAILURE_BUSY,
  KZ_FAILURE_REFUSED,
  KZ_FAILURE_IN_STREAM,
  KZ_FAILURE_DROPPED,
  KZ_FAILURE_TRUNCATED,
  KZ_FAILURE_TOO_LONG,
  KZ_FAILURE_FOREIGN,
} KzFailure;

/* The domain of errors whose code is a KzFailure. */
#define KZ_FAILURE (kz_failure_quark ())
GQuark kz_failure_quark (void);

KzFailure kz_failure_from_error (const GError *error);
KzFailure kz_failure_from_status (int status, const char *body);
KzFailure kz_failure_from_complaint (const char *complaint);
int kz_failure_find_wait (const char *retry_after, const char *body);
void kz_failure_set (GError **error, KzFailure failure, const char *words);
