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

/* Full strength on one thread and with no clock, so that the result repeats. */
KzLimits
kz_limits_for_nodes (guint64 nodes)
{
  return (KzLimits){ .deadline = KZ_NO_DEADLINE, .nodes = nodes, .threads = 1 };
}

KzLimits
kz_limits_for_rank (int rank)
{
  return rank == KZ_TOP_RANK ? kz_limits_for_time (KZ_TOP_RANK_MS)
                             : (KzLimits){ .rank = rank, .threads = 1 };
}

KzLimits
kz_limits_until_cancelled (void)
{
  return (KzLimits){ .deadline = KZ_NO_DEADLINE, .threads = g_get_num_processors () };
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

gboolean
kz_engine_analyse (const KzRules *rules, const KzPosition *position, const KzQuery *query,
                   const KzLimits *limits, KzProgressFunc progress, gpointer data, KzReport *report)
{
  g_return_val_if_fail (!kz_rules_is_over (rules, position), FALSE);
  g_return_val_if_fail (query->scope != KZ_SCOPE_GIVEN || query->n_given > 0, FALSE);
  g_return_val_if_fail (query->scope != KZ_SCOPE_STONES ||
                            rules->legal_cells (position) & KZ_BIT (query->cell),
                        FALSE);
  for (int i = 0; i < query->n_given; i++)
    g_return_val_if_fail (kz_rules_check (rules, position, query->given[i]) == KZ_FAULT_NONE,
                          FALSE);

  return (rules->numbered ? kz_kazuhasami_analyse : kz_reversi_analyse) (
      rules, position, query, limits, progress, data, report);
}
