#include "kz-outcome.h"

/* If the game goes on, the winner and the margin are as the board stands. */
KzOutcome
kz_outcome_of_position (const KzRules *rules, const KzPosition *position)
{
  int lead = kz_position_lead (position, KZ_WHITE);

  return (KzOutcome){ kz_rules_is_over (rules, position) ? KZ_END_BOARD : KZ_END_NONE,
                      lead > 0 ? KZ_WHITE : KZ_BLACK,
                      ABS (lead),
                      { kz_position_count (position, KZ_WHITE),
                        kz_position_count (position, KZ_BLACK) } };
}

int
kz_outcome_lead (KzOutcome outcome, KzColor color)
{
  return outcome.winner == color ? outcome.margin : -outcome.margin;
}
