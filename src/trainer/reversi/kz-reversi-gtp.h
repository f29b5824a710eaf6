#pragma once

#include "kz-series.h"

/* Another Reversi program, which speaks GTP. */
typedef struct KzGtp KzGtp;

KzGtp *kz_gtp_new (const char *command, GError **error);
void kz_gtp_free (KzGtp *gtp);
KzContestant kz_gtp_get_contestant (KzGtp *gtp);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzGtp, kz_gtp_free)
