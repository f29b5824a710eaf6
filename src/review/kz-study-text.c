#include "kz-study-text.h"

#include <math.h>

#include "kz-schedule.h"

/* The text of a GVariant. A line is its score in thousandths, whether that is exact, and its moves.
 * A position is its effort, whether it is solved, the played line if any, and the cells' lines.
 * The whole is the version, the time spent, whether it is finished, and the positions. */
#define VERSION 2
#define LINE_TYPE "(ibs)"
#define POSITION_TYPE "(ibm" LINE_TYPE "a" LINE_TYPE ")"
#define STUDY_TYPE "(iiba" POSITION_TYPE ")"
#define SCORE_UNITS 1000.0

/* Version 1 had the best and the played line of each move, with moves as (stone, cell). */
#define OLD_LINE_TYPE "(dba(ii))"
#define OLD_STUDY_TYPE "a(" OLD_LINE_TYPE OLD_LINE_TYPE ")"

/* Of the estimated cells after the best few, only the move is kept. */
#define WHOLE_LINES 4

/* A day: more than any search takes, and far from overflowing. */
#define MAX_MILLISECONDS (24 * 60 * 60 * 1000)

static GVariant *
pack_line (const KzRules *rules, const KzLine *line, gboolean whole)
{
  g_autoptr (GString) moves = g_string_new (rules->format (line->move).text);

  for (int i = 0; (whole || line->exact) && i < line->n_continuation; i++)
    g_string_append_printf (moves, " %s", rules->format (line->continuation[i]).text);
  return g_variant_new (LINE_TYPE, (int) lround (line->score * SCORE_UNITS), line->exact,
                        moves->str);
}

static GVariant *
pack_position (const KzAppraisal *appraisal)
{
  GVariantBuilder lines = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" LINE_TYPE));

  for (int i = 0; i < appraisal->n_lines; i++)
    g_variant_builder_add_value (
        &lines, pack_line (appraisal->rules, &appraisal->lines[i], i < WHOLE_LINES));
  return g_variant_new (
      "(ibm@" LINE_TYPE "a" LINE_TYPE ")", appraisal->effort, appraisal->solved,
      appraisal->has_played ? pack_line (appraisal->rules, &appraisal->played, TRUE) : NULL,
      &lines);
}

char *
kz_study_to_text (const KzStudy *study)
{
  g_auto (GVariantBuilder) positions = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" POSITION_TYPE));
  g_autoptr (GVariant) all = NULL;

  for (int i = study->first; i < study->end; i++) {
    if (!kz_study_get (study, i))
      return NULL;
    g_variant_builder_add_value (&positions, pack_position (&study->searched[i]));
  }
  all = g_variant_ref_sink (
      g_variant_new (STUDY_TYPE, VERSION, study->spent, study->finished, &positions));
  return g_variant_print (all, FALSE);
}

/* A line that is being read, with the position after its moves so far. */
typedef struct {
  const KzAppraisal *appraisal;
  KzPosition position;
  KzLine *line;
} Reading;

static Reading
begin_line (const KzAppraisal *appraisal, KzLine *line)
{
  *line = (KzLine){ .n_continuation = -1 };
  return (Reading){ appraisal, appraisal->position, line };
}

static gboolean
add_move (Reading *reading, KzMove move)
{
  const KzRules *rules = reading->appraisal->rules;
  KzLine *line = reading->line;

  if (line->n_continuation == KZ_MAX_CONTINUATION ||
      kz_rules_check (rules, &reading->position, move) != KZ_FAULT_NONE)
    return FALSE;
  rules->apply (&reading->position, move, NULL);
  *(line->n_continuation < 0 ? &line->move : &line->continuation[line->n_continuation]) = move;
  line->n_continuation++;
  return TRUE;
}

/* A line stays exact only if it bears its score out. */
static gboolean
end_line (const Reading *reading)
{
  KzLine *line = reading->line;
  KzColor mover = reading->appraisal->position.to_move;

  line->exact = line->exact && kz_rules_is_over (reading->appraisal->rules, &reading->position) &&
                line->score == kz_position_final_score (&reading->position, mover);
  return line->n_continuation >= 0 && fabs (line->score) <= KZ_CELLS;
}

static gboolean
unpack_line (GVariant *packed, const KzAppraisal *appraisal, KzLine *line)
{
  Reading reading = begin_line (appraisal, line);
  const char *text;
  gboolean exact;
  int score;

  g_variant_get (packed, "(ib&s)", &score, &exact, &text);
  line->score = score / SCORE_UNITS;
  line->exact = exact;
  while (*text) {
    KzMove move;

    text = appraisal->rules->parse (text + (*text == ' '), &move);
    if (!text || !add_move (&reading, move))
      return FALSE;
  }
  return end_line (&reading) && line->exact == exact;
}

static gboolean
unpack_old_line (GVariant *pair, int index, const KzAppraisal *appraisal, KzLine *line)
{
  Reading reading = begin_line (appraisal, line);
  g_autoptr (GVariantIter) moves = NULL;
  KzMove move;

  g_variant_get_child (pair, index, OLD_LINE_TYPE, &line->score, &line->exact, &moves);
  while (g_variant_iter_next (moves, "(ii)", &move.stone, &move.cell)) {
    if (!add_move (&reading, move))
      return FALSE;
  }
  return end_line (&reading);
}

/* The lines go in as a search's do, so that no text makes an appraisal that contradicts itself.
 * `report` begins with the best line. */
static gboolean
take_lines (KzAppraisal *appraisal, KzReport *report, const KzLine *played, gboolean solved,
            int effort)
{
  KzLine best = report->lines[0];

  if (appraisal->has_played) {
    if (!kz_move_equal (played->move, appraisal->played.move) || played->score > best.score)
      return FALSE;

    /* It goes in as an estimate first, since an exact line would pass for its cell's. */
    KzLine estimate = *played;

    estimate.exact = FALSE;
    kz_report_add (report, &estimate);
  }
  kz_appraisal_take_report (appraisal, report, effort);
  if (solved)
    kz_appraisal_take_proof (appraisal, &best);
  if (appraisal->has_played && played->exact)
    kz_appraisal_take_outcome (appraisal, played);
  return !solved || best.exact;
}

static gboolean
unpack_position (GVariant *packed, KzAppraisal *appraisal)
{
  g_autoptr (GVariant) packed_played = NULL, lines = NULL;
  KzReport report = { 0 };
  KzLine line;
  guint64 cells = 0;
  gboolean solved;
  int effort;

  g_variant_get (packed, "(ibm@" LINE_TYPE "@a" LINE_TYPE ")", &effort, &solved, &packed_played,
                 &lines);
  for (gsize i = 0; i < g_variant_n_children (lines); i++) {
    g_autoptr (GVariant) packed_line = g_variant_get_child_value (lines, i);

    if (!unpack_line (packed_line, appraisal, &line) || cells & KZ_BIT (line.move.cell))
      return FALSE;
    cells |= KZ_BIT (line.move.cell);
    kz_report_add (&report, &line);
  }
  return cells && effort > 0 && effort <= MAX_MILLISECONDS &&
         appraisal->has_played == (packed_played != NULL) &&
         (!packed_played || unpack_line (packed_played, appraisal, &line)) &&
         take_lines (appraisal, &report, &line, solved, effort);
}

static gboolean
unpack_study (GVariant *packed, KzStudy *study)
{
  g_autoptr (GVariant) positions = NULL;
  int version;

  g_variant_get (packed, "(iib@a" POSITION_TYPE ")", &version, &study->spent, &study->finished,
                 &positions);
  if (version != VERSION || study->spent < 0 || study->spent > MAX_MILLISECONDS ||
      g_variant_n_children (positions) != (gsize) (study->end - study->first))
    return FALSE;
  for (int i = study->first; i < study->end; i++) {
    g_autoptr (GVariant) position = g_variant_get_child_value (positions, i - study->first);

    if (!unpack_position (position, &study->searched[i]))
      return FALSE;
    study->finished = study->finished && kz_appraisal_has_all_cells (&study->searched[i]);
  }
  return TRUE;
}

/* Its values count as rough ones, which the first step keeps and the next improve. */
static gboolean
unpack_old_study (GVariant *packed, KzStudy *study)
{
  if (g_variant_n_children (packed) != (gsize) (study->record.n_moves - study->first))
    return FALSE;
  for (int i = study->first; i < study->record.n_moves; i++) {
    g_autoptr (GVariant) pair = g_variant_get_child_value (packed, i - study->first);
    KzAppraisal *appraisal = &study->searched[i];
    KzReport report = { .n_lines = 1 };
    KzLine played;

    if (!unpack_old_line (pair, 0, appraisal, &report.lines[0]) ||
        !unpack_old_line (pair, 1, appraisal, &played) ||
        !take_lines (appraisal, &report, &played, report.lines[0].exact && played.exact,
                     KZ_ROUGH_MS))
      return FALSE;
  }
  return TRUE;
}

KzStudy *
kz_study_from_text (const KzRecord *record, int first, const char *text)
{
  gboolean is_old = text[0] == '[';
  g_autoptr (GVariant) packed = g_variant_parse (
      G_VARIANT_TYPE (is_old ? OLD_STUDY_TYPE : STUDY_TYPE), text, NULL, NULL, NULL);
  g_autoptr (KzStudy) study = kz_study_new (record, first);

  if (!packed || !(is_old ? unpack_old_study : unpack_study) (packed, study))
    return NULL;
  kz_study_link (study);
  return g_steal_pointer (&study);
}
