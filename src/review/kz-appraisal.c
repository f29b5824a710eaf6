#include "kz-appraisal.h"

/* When the next position corrects the played move's value, most of the error was the search's view
 * of the whole position, so the other estimates follow by this share, up to so many stones. */
#define SHARED_ERROR 0.75
#define MAX_SHARED_ERROR 3.0

/* The game must not be over. `played` is NULL for a position off the game's line. */
void
kz_appraisal_init (KzAppraisal *self, const KzRules *rules, const KzPosition *position,
                   const KzMove *played)
{
  *self = (KzAppraisal){ rules, *position, .has_played = played != NULL };
  if (played)
    self->played.move = *played;
}

const KzLine *
kz_appraisal_get_best (const KzAppraisal *self)
{
  return &self->lines[0];
}

static int
find_cell (const KzAppraisal *self, int cell)
{
  int index = 0;

  while (index < self->n_lines && self->lines[index].move.cell != cell)
    index++;
  return index;
}

/* NULL if the cell has no value. */
const KzLine *
kz_appraisal_get_cell (const KzAppraisal *self, int cell)
{
  int index = find_cell (self, cell);

  return index < self->n_lines ? &self->lines[index] : NULL;
}

double
kz_appraisal_get_loss_of (const KzAppraisal *self, const KzLine *line)
{
  return self->lines[0].score - line->score;
}

double
kz_appraisal_get_loss (const KzAppraisal *self)
{
  return self->has_played ? kz_appraisal_get_loss_of (self, &self->played) : 0;
}

/* Whether the best move and the loss are proved. */
gboolean
kz_appraisal_is_exact (const KzAppraisal *self)
{
  return self->solved && (!self->has_played || self->played.exact);
}

/* Only a review that an earlier version stored has some cells and not all. */
gboolean
kz_appraisal_has_all_cells (const KzAppraisal *self)
{
  return self->n_lines == kz_count_bits (self->rules->legal_cells (&self->position));
}

static void
put_line (KzAppraisal *self, const KzLine *line)
{
  int index = find_cell (self, line->move.cell);

  self->lines[index] = *line;
  self->n_lines = MAX (self->n_lines, index + 1);
}

static void
shift_estimate (KzLine *line, double shift, double ceiling)
{
  if (!line->exact)
    line->score = CLAMP (line->score + shift, -KZ_CELLS, ceiling);
}

static void
shift_estimates (KzAppraisal *self, double shift, double ceiling)
{
  for (int i = 0; i < self->n_lines; i++)
    shift_estimate (&self->lines[i], shift, ceiling);
  shift_estimate (&self->played, shift, ceiling);
}

/* Of equal lines a proved one comes first, and then the played one. */
static int
compare_lines (gconstpointer a, gconstpointer b, gpointer data)
{
  const KzAppraisal *self = data;
  const KzLine *first = a, *second = b;

  if (first->score != second->score)
    return first->score > second->score ? -1 : 1;
  if (first->exact != second->exact)
    return first->exact ? -1 : 1;
  return self->has_played ? kz_move_equal (second->move, self->played.move) -
                                kz_move_equal (first->move, self->played.move)
                          : 0;
}

static void
sort_lines (KzAppraisal *self)
{
  g_qsort_with_data (self->lines, self->n_lines, sizeof (KzLine), compare_lines, self);
}

/* Makes the played move agree with its cell. The lines must be sorted. */
static void
settle_played (KzAppraisal *self)
{
  KzLine *played = &self->played;
  const KzLine *cell = kz_appraisal_get_cell (self, played->move.cell);
  gboolean is_same = cell && kz_move_equal (cell->move, played->move);

  if (cell && cell->exact) {
    shift_estimate (played, 0, cell->score);
    if (is_same)
      *played = *cell;
    else if (played->exact && played->score >= cell->score)
      put_line (self, played);
    return;
  }
  if (self->solved)
    shift_estimate (played, 0, self->lines[0].score);
  if (!cell || is_same || played->score >= cell->score) {
    KzLine line = *played;

    /* Another stone might do better on this cell. */
    if (self->rules->numbered && !(self->solved && line.score == self->lines[0].score))
      line.exact = FALSE;
    put_line (self, &line);
  }
}

static void
settle (KzAppraisal *self)
{
  gboolean all_exact = kz_appraisal_has_all_cells (self);

  sort_lines (self);
  if (self->has_played)
    settle_played (self);
  sort_lines (self);
  for (int i = 0; i < self->n_lines; i++)
    all_exact = all_exact && self->lines[i].exact;
  self->solved = self->solved || all_exact;
}

/* `best` is exact, and no move is better. The estimates keep their distances from the top. */
void
kz_appraisal_take_proof (KzAppraisal *self, const KzLine *best)
{
  if (self->solved)
    return;
  shift_estimates (self, self->n_lines > 0 ? best->score - self->lines[0].score : 0, best->score);
  put_line (self, best);
  self->solved = TRUE;
  settle (self);
}

/* `played` is the played move with the value of the position after it. */
void
kz_appraisal_take_outcome (KzAppraisal *self, const KzLine *played)
{
  double shift = SHARED_ERROR * (played->score - self->played.score);

  if (self->played.exact)
    return;
  if (!self->solved)
    shift_estimates (self, CLAMP (shift, -MAX_SHARED_ERROR, MAX_SHARED_ERROR), KZ_CELLS);
  self->played = *played;
  settle (self);
}

static void
fill_from_report (KzAppraisal *self, const KzReport *report)
{
  for (const KzLine *line = report->lines; line < report->lines + report->n_lines; line++) {
    const KzLine *known = kz_appraisal_get_cell (self, line->move.cell);

    if (!known || (line->exact && !known->exact))
      put_line (self, line);
  }
  if (self->has_played)
    self->played = *kz_report_find (report, self->played.move);
  settle (self);
}

/* Adds what `other` has proved, and the cells that only it has. */
static void
merge (KzAppraisal *self, const KzAppraisal *other)
{
  if (other->solved)
    kz_appraisal_take_proof (self, &other->lines[0]);
  if (other->played.exact)
    kz_appraisal_take_outcome (self, &other->played);

  double top = self->lines[0].score;

  for (int i = 0; i < other->n_lines; i++) {
    KzLine line = other->lines[i];
    const KzLine *known = kz_appraisal_get_cell (self, line.move.cell);

    shift_estimate (&line, top - other->lines[0].score, top);
    if (!known || (line.exact && !known->exact))
      put_line (self, &line);
  }
  settle (self);
}

/* `report` has a line for the played move, and took `effort` milliseconds. Its estimates count only
 * if that is more than those before took; nothing that was proved is forgotten. */
void
kz_appraisal_take_report (KzAppraisal *self, const KzReport *report, int effort)
{
  KzAppraisal fresh;

  kz_appraisal_init (&fresh, self->rules, &self->position,
                     self->has_played ? &self->played.move : NULL);
  fresh.effort = effort;
  fill_from_report (&fresh, report);
  if (self->n_lines > 0 && effort <= self->effort) {
    merge (self, &fresh);
  } else {
    merge (&fresh, self);
    *self = fresh;
  }
}

/* The best line, or else the played one if there is one. */
const KzLine *
kz_appraisal_get_line (const KzAppraisal *self, gboolean best)
{
  return best || !self->has_played ? kz_appraisal_get_best (self) : &self->played;
}
