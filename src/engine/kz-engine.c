#include "kz-engine.h"

#include "kazuhasami/kz-kazuhasami-engine.h"
#include "kz-memory.h"
#include "reversi/kz-reversi-engine.h"

/* It suits any game and any position, in any order, and grows to 36 MiB for each of the two games.
 * Searches with the same memory wait for one another. */
KzMemory *
kz_memory_new (void)
{
  KzMemory *memory = g_atomic_rc_box_new0 (KzMemory);

  pthread_mutex_init (&memory->mutex, NULL);
  return memory;
}

static void
clear_memory (gpointer data)
{
  KzMemory *memory = data;

  kz_nodes_clear (&memory->tree.pool);
  g_clear_pointer (&memory->table, kz_reversi_table_free);
  pthread_mutex_destroy (&memory->mutex);
}

KzMemory *
kz_memory_ref (KzMemory *memory)
{
  return g_atomic_rc_box_acquire (memory);
}

void
kz_memory_unref (KzMemory *memory)
{
  g_atomic_rc_box_release_full (memory, clear_memory);
}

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
  KzSearchFunc *choose = rules->numbered ? kz_kazuhasami_choose : kz_reversi_choose;

  if (!limits->memory)
    return choose (rules, position, limits, verdict);
  pthread_mutex_lock (&limits->memory->mutex);

  gboolean chosen = choose (rules, position, limits, verdict);

  pthread_mutex_unlock (&limits->memory->mutex);
  return chosen;
}

/* Returns at the limits, after KZ_PONDER_MS, or when more thought would not help. A finished game
 * and the ranks below the top take none. */
void
kz_engine_ponder (const KzRules *rules, const KzPosition *position, const KzLimits *limits)
{
  KzLimits bounded = *limits;

  g_return_if_fail (limits->memory != NULL);

  if (limits->rank > 0 || kz_rules_is_over (rules, position))
    return;
  bounded.deadline = MIN (limits->deadline, kz_limits_for_time (KZ_PONDER_MS).deadline);
  pthread_mutex_lock (&limits->memory->mutex);
  /* One that was cancelled while it waited would cut the tree down to a position that is past. */
  if (!g_cancellable_is_cancelled (limits->cancellable))
    (rules->numbered ? kz_kazuhasami_ponder : kz_reversi_ponder) (rules, position, &bounded);
  pthread_mutex_unlock (&limits->memory->mutex);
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
                   const KzLimits *limits, KzReport *report)
{
  g_return_val_if_fail (!kz_rules_is_over (rules, position), FALSE);
  g_return_val_if_fail (query->scope != KZ_SCOPE_GIVEN || query->n_given > 0, FALSE);
  g_return_val_if_fail (query->scope != KZ_SCOPE_STONES ||
                            rules->legal_cells (position) & KZ_BIT (query->cell),
                        FALSE);
  for (int i = 0; i < query->n_given; i++)
    g_return_val_if_fail (kz_rules_check (rules, position, query->given[i]) == KZ_FAULT_NONE,
                          FALSE);

  return (rules->numbered ? kz_kazuhasami_analyse : kz_reversi_analyse) (rules, position, query,
                                                                         limits, report);
}
