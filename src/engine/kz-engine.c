#include "kz-engine.h"

#include "kazuhasami/kz-kazuhasami-engine.h"
#include "reversi/kz-reversi-engine.h"

/* Full strength on all cores, from now on. */
KzLimits
kz_limits_for_time (int milliseconds)
{
  return (KzLimits){ .deadline = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND,
                     .threads = g_get_num_processors () };
}

KzLimits
kz_limits_for_level (int level)
{
  return level == KZ_LEVELS ? kz_limits_for_time (KZ_TOP_LEVEL_MS)
                            : (KzLimits){ .level = level, .threads = 1 };
}

gboolean
kz_engine_choose (const KzRules *rules, const KzPosition *position, const KzLimits *limits,
                  KzVerdict *verdict)
{
  return (rules->numbered ? kz_kazuhasami_choose : kz_reversi_choose) (rules, position, limits,
                                                                       verdict);
}

gboolean
kz_engine_solve (const KzRules *rules, const KzPosition *position, const KzLimits *limits,
                 KzVerdict *verdict)
{
  return (rules->numbered ? kz_kazuhasami_solve : kz_reversi_solve) (rules, position, limits,
                                                                     verdict);
}
