#include "kz-appraise.h"

/* Before a proof, this part of the time goes to estimates. */
#define ESTIMATE_SHARE 4

static gboolean
estimate (KzAppraisal *appraisal, int milliseconds, const KzMeans *means)
{
  KzQuery query = { KZ_SCOPE_CELLS, .n_given = appraisal->has_played,
                    .given = { appraisal->played.move } };
  KzReport report;

  if (!kz_means_analyse (means, milliseconds, appraisal->rules, &appraisal->position, &query,
                         &report))
    return FALSE;
  kz_appraisal_take_report (appraisal, &report, milliseconds);
  return TRUE;
}

/* Tries to prove the best move of an appraisal that has been searched. */
gboolean
kz_appraise_exactly (KzAppraisal *appraisal, int milliseconds, const KzMeans *means)
{
  KzLine best = appraisal->lines[0];

  if (!appraisal->solved &&
      kz_means_prove (means, milliseconds, appraisal->rules, &appraisal->position,
                      appraisal->played.exact ? &appraisal->played : NULL, &best))
    kz_appraisal_take_proof (appraisal, &best);
  return !g_cancellable_is_cancelled (means->cancellable);
}

/* Makes `line` exact if that is likely to be done in the time. */
static void
prove_move (const KzAppraisal *appraisal, int milliseconds, const KzMeans *means, KzLine *line)
{
  const KzRules *rules = appraisal->rules;
  KzPosition after = kz_line_play (rules, &appraisal->position, line, 1);
  KzLine rest = { 0 };

  if (kz_rules_is_over (rules, &after))
    *line = kz_line_join (rules, &appraisal->position, line->move, NULL);
  else if (kz_means_can_prove (means, milliseconds, rules, &after) &&
           kz_means_prove (means, milliseconds, rules, &after, NULL, &rest))
    *line = kz_line_join (rules, &appraisal->position, line->move, &rest);
}

/* Searches for the first time, or deeper if `milliseconds` is more than its effort so far. */
gboolean
kz_appraise (KzAppraisal *appraisal, int milliseconds, const KzMeans *means)
{
  int brief = MAX (milliseconds / ESTIMATE_SHARE, 1);

  if (kz_appraisal_is_exact (appraisal) ||
      !kz_means_can_prove (means, milliseconds - 2 * brief, appraisal->rules, &appraisal->position))
    return estimate (appraisal, milliseconds, means);
  if (!estimate (appraisal, brief, means))
    return FALSE;
  if (appraisal->has_played && !appraisal->played.exact) {
    KzLine played = appraisal->played;

    prove_move (appraisal, brief, means, &played);
    if (played.exact)
      kz_appraisal_take_outcome (appraisal, &played);
  }
  if (!kz_appraise_exactly (appraisal, milliseconds - 2 * brief, means))
    return FALSE;
  /* So that a proof that ran out of time is next tried with more. */
  appraisal->effort = MAX (appraisal->effort, milliseconds);
  return TRUE;
}

static const KzLine *
find_known (const KzAppraisal *appraisal, KzMove move)
{
  const KzLine *cell = kz_appraisal_get_cell (appraisal, move.cell);

  if (appraisal->has_played && kz_move_equal (move, appraisal->played.move))
    return &appraisal->played;
  return cell && kz_move_equal (move, cell->move) ? cell : NULL;
}

/* Two searches differ in their view of the whole position, so a line from a later one is set off
 * from `anchor`, a move that both have. */
static KzLine
align (const KzAppraisal *appraisal, const KzReport *report, KzMove move, const KzLine *anchor)
{
  const KzLine *known = find_known (appraisal, move);
  const KzLine *cell = kz_appraisal_get_cell (appraisal, move.cell);
  KzLine line = *kz_report_find (report, move);

  if (known)
    return *known;
  if (line.exact && anchor->exact && cell && line.score <= cell->score)
    return line;
  line.score += anchor->score - kz_report_find (report, anchor->move)->score;
  line.score = CLAMP (line.score, -KZ_CELLS, (cell ? cell : anchor)->score);
  line.exact = FALSE;
  return line;
}

/* The line of any legal move. It keeps a value that the appraisal has, and is never above its cell
 * or the best move; only in a solved position may a proof overrule the estimate of a cell. */
gboolean
kz_appraise_move (const KzAppraisal *appraisal, KzMove move, int milliseconds, const KzMeans *means,
                  KzLine *line)
{
  const KzLine *best = kz_appraisal_get_best (appraisal);
  const KzLine *known = find_known (appraisal, move);
  int brief = appraisal->solved ? milliseconds / ESTIMATE_SHARE : milliseconds;
  KzQuery query = { KZ_SCOPE_GIVEN, .n_given = 2, .given = { move, best->move } };
  KzReport report;

  if (!known &&
      !kz_means_analyse (means, brief, appraisal->rules, &appraisal->position, &query, &report))
    return FALSE;
  *line = known ? *known : align (appraisal, &report, move, best);
  if (appraisal->solved && !line->exact)
    prove_move (appraisal, milliseconds - brief, means, line);
  return !g_cancellable_is_cancelled (means->cancellable);
}

/* A line for every stone at a cell that has a value. The cell's own comes first. */
gboolean
kz_appraise_stones (const KzAppraisal *appraisal, int cell, int milliseconds, const KzMeans *means,
                    KzReport *report)
{
  const KzLine *anchor = kz_appraisal_get_cell (appraisal, cell);
  KzReport found;

  g_return_val_if_fail (anchor != NULL, FALSE);

  if (!kz_means_analyse (means, milliseconds, appraisal->rules, &appraisal->position,
                         &(KzQuery){ KZ_SCOPE_STONES, cell }, &found))
    return FALSE;
  report->n_lines = 0;
  report->nodes = found.nodes;
  kz_report_add (report, anchor);
  for (int i = 0; i < found.n_lines; i++) {
    KzLine line = align (appraisal, &found, found.lines[i].move, anchor);

    kz_report_add (report, &line);
  }
  return TRUE;
}
