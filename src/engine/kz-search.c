#include "kz-search.h"

/* Keeps the order, with the earlier of equal lines first. A move that has a line keeps that one. */
void
kz_report_add (KzReport *report, const KzLine *line)
{
  int place = report->n_lines;

  if (kz_report_find (report, line->move))
    return;
  for (; place > 0 && report->lines[place - 1].score < line->score; place--)
    report->lines[place] = report->lines[place - 1];
  report->lines[place] = *line;
  report->n_lines++;
}

/* NULL if the move has no line. */
const KzLine *
kz_report_find (const KzReport *report, KzMove move)
{
  for (int i = 0; i < report->n_lines; i++) {
    if (kz_move_equal (report->lines[i].move, move))
      return &report->lines[i];
  }
  return NULL;
}

gboolean
kz_report_is_exact (const KzReport *report)
{
  for (int i = 0; i < report->n_lines; i++) {
    if (!report->lines[i].exact)
      return FALSE;
  }
  return TRUE;
}
