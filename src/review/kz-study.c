#include "kz-study.h"

/* The whole, and for a short line each position, may take so many milliseconds. */
#define BUDGET 17000
#define POSITION_BUDGET 700

/* Of the moves of `record` from index `first` on, undone ones too. Free it with g_free (). */
KzStudy *
kz_study_new (const KzRecord *record, int first)
{
  KzStudy *self = g_new0 (KzStudy, 1);
  KzPosition position = kz_record_position (record, first);

  self->record = *record;
  self->first = self->end = first;
  for (int i = first; i <= record->n_moves && !kz_rules_is_over (record->rules, &position); i++) {
    const KzMove *played = i < record->n_moves ? &record->moves[i] : NULL;

    kz_appraisal_init (&self->searched[self->end++], record->rules, &position, played);
    if (played)
      record->rules->apply (&position, *played, NULL);
  }
  self->budget = MIN (BUDGET, POSITION_BUDGET * (self->end - first));
  self->finished = self->end == first;
  return self;
}

KzStudy *
kz_study_copy (const KzStudy *self)
{
  return g_memdup2 (self, sizeof *self);
}

/* NULL for a dealt move, for the end of the game, and until the position has been searched. */
const KzAppraisal *
kz_study_get (const KzStudy *self, int index)
{
  return index >= self->first && index < self->end && self->linked[index].n_lines > 0
             ? &self->linked[index]
             : NULL;
}

/* A point of the graph: how `color` stands at a position, the last too. FALSE if it is unknown. */
gboolean
kz_study_get_outlook (const KzStudy *self, int index, KzColor color, double *score)
{
  const KzAppraisal *here = kz_study_get (self, index);
  const KzAppraisal *known = here ? here : kz_study_get (self, index - 1);

  if (!known || (!here && !known->has_played))
    return FALSE;
  *score = here ? kz_appraisal_get_best (here)->score : known->played.score;
  if (known->position.to_move != color)
    *score = -*score;
  return TRUE;
}

/* The exact line of a played move solves the position after it. */
static void
pass_proof_on (KzStudy *self, int index)
{
  const KzAppraisal *here = &self->searched[index];
  KzAppraisal *next = &self->searched[index + 1];

  if (here->played.exact && next->n_lines > 0) {
    KzLine rest = kz_line_rest (here->rules, &here->position, &here->played);

    kz_appraisal_take_proof (next, &rest);
  }
}

static void
link_to_next (KzStudy *self, int index)
{
  KzAppraisal *here = &self->linked[index];
  const KzAppraisal *next = kz_study_get (self, index + 1);

  *here = self->searched[index];
  if (here->n_lines == 0 || !here->has_played || (!next && index + 1 < self->end))
    return;

  KzLine played = kz_line_join (here->rules, &here->position, here->played.move,
                                next ? kz_appraisal_get_best (next) : NULL);

  played.exact = played.exact && (!next || next->solved);
  kz_appraisal_take_outcome (here, &played);
  /* What is proved is final, and bounds the next search here. */
  if (played.exact)
    self->searched[index] = *here;
}

/* Makes `linked` follow a change of `searched`. */
void
kz_study_link (KzStudy *self)
{
  for (int i = self->first; i + 1 < self->end; i++)
    pass_proof_on (self, i);
  for (int i = self->end - 1; i >= self->first; i--)
    link_to_next (self, i);
}

/* As kz_appraise (), for a position of the line. Earlier positions may change with it. */
gboolean
kz_study_deepen (KzStudy *self, int index, int milliseconds, const KzMeans *means)
{
  g_return_val_if_fail (index >= self->first && index < self->end, FALSE);

  gboolean done = kz_appraise (&self->searched[index], milliseconds, means);

  kz_study_link (self);
  return done;
}
