#include "kz-proof.h"

#include "kz-shipped-net.h"
#include "kz-solver.h"

gboolean
kz_kazuhasami_prove (const KzRules *rules, const KzPosition *position, const KzLine *floor,
                     const KzLimits *limits, KzLine *line)
{
  KzState state = kz_state_from_position (rules, position);
  KzSurvey survey = { 1, { KZ_ANY_MOVE }, { { line->move, line->score } }, .floor = floor };

  if (!kz_solver_solve (kz_shipped_net (rules), &state, limits, TRUE, &survey))
    return FALSE;
  *line = survey.lines[0];
  return TRUE;
}
