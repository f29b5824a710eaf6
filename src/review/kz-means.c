#include "kz-means.h"

#include <math.h>

#include "kazuhasami/kz-proof.h"
#include "kz-engine.h"
#include "kz-lines.h"

/* About what one thread does in each game. A proof takes a millisecond with `quick_empties`, and
 * each further cell multiplies that by `growth`. */
typedef struct {
  int nodes_per_ms;
  int quick_empties;
  double growth;
} Pace;

static Pace
pace_of (const KzRules *rules)
{
  return rules->numbered ? (Pace){ 100, 8, 8 } : (Pace){ 8000, 13, 2.4 };
}

static KzLimits
to_limits (const KzMeans *means, int milliseconds, const KzRules *rules)
{
  KzLimits limits = kz_limits_until_cancelled ();

  if (milliseconds != KZ_UNTIL_PROVED)
    limits =
        means->repeatable
            ? kz_limits_for_nodes ((guint64) MAX (milliseconds, 1) * pace_of (rules).nodes_per_ms)
            : kz_limits_for_time (milliseconds);
  if (means->repeatable || means->threads > 0)
    limits.threads = means->repeatable ? 1 : means->threads;
  limits.cancellable = means->cancellable;
  return limits;
}

/* As kz_engine_analyse (), but every exact line runs to the end of the game. */
gboolean
kz_means_analyse (const KzMeans *means, int milliseconds, const KzRules *rules,
                  const KzPosition *position, const KzQuery *query, KzReport *report)
{
  KzLimits limits = to_limits (means, milliseconds, rules);

  if (!kz_engine_analyse (rules, position, query, &limits, report))
    return FALSE;
  for (KzLine *line = report->lines; line < report->lines + report->n_lines; line++)
    line->exact = line->exact && kz_line_ends_game (rules, position, line);
  return TRUE;
}

/* Whether a proof is likely to be done in that time. */
gboolean
kz_means_can_prove (const KzMeans *means, int milliseconds, const KzRules *rules,
                    const KzPosition *position)
{
  Pace pace = pace_of (rules);
  int empties = kz_count_empties (position);

  return empties <= KZ_MAX_CONTINUATION &&
         pow (pace.growth, empties - pace.quick_empties) <
             (double) milliseconds * to_limits (means, milliseconds, rules).threads;
}

/* As kz_kazuhasami_prove (), in either game. */
gboolean
kz_means_prove (const KzMeans *means, int milliseconds, const KzRules *rules,
                const KzPosition *position, const KzLine *floor, KzLine *line)
{
  KzLimits limits = to_limits (means, milliseconds, rules);
  KzReport report;

  if (rules->numbered)
    return kz_kazuhasami_prove (rules, position, floor, &limits, line);
  if (!kz_means_analyse (means, milliseconds, rules, position, &(KzQuery){ KZ_SCOPE_BEST },
                         &report) ||
      !report.lines[0].exact)
    return FALSE;
  *line = report.lines[0];
  return TRUE;
}
