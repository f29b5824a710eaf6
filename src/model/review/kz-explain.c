#include "kz-explain.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kz-names.h"
#include "kz-reason.h"

#define MOVES_SHOWN 3
#define NOTHING 0.05

/* With a sign. Only an estimate has a decimal. */
char *
kz_format_value (double score, gboolean exact)
{
  g_autofree char *size = kz_format_stones (score, exact);

  return g_strconcat (score <= -NOTHING ? "−" : score >= NOTHING ? "+" : "", size, NULL);
}

char *
kz_describe_valued_move (const KzRules *rules, const KzLine *line)
{
  g_autofree char *value = kz_format_value (line->score, line->exact);

  return g_strdup_printf ("%s (%s)", rules->format (line->move).text, value);
}

/* Such as "White +2.5", for a score that is `color`'s. */
char *
kz_describe_outlook (KzColor color, double score, gboolean exact)
{
  g_autofree char *value = kz_format_value (fabs (score), exact);

  return fabs (score) < NOTHING
             ? g_strdup (_ ("Even"))
             : g_strdup_printf ("%s %s", kz_color_name (score > 0 ? color : kz_opponent (color)),
                                value);
}

const char *
kz_grade_name (KzGrade grade)
{
  static const char *const names[] = { N_ ("Best"), N_ ("Good"), N_ ("Inaccuracy"), N_ ("Mistake"),
                                       N_ ("Blunder") };

  return _ (names[grade]);
}

const char *
kz_grade_mark (KzGrade grade)
{
  static const char *const marks[] = { "★", "✓", "?!", "?", "??" };

  return marks[grade];
}

char *
kz_describe_judgement (const KzRules *rules, const KzJudgement *judgement)
{
  g_autofree char *loss = kz_format_stones (judgement->loss, judgement->exact);

  if (kz_grade (judgement->loss) == KZ_GRADE_BEST)
    return g_strdup_printf (_ ("%s is as good as any move"),
                            rules->format (judgement->played).text);
  /* Translators: the move played, the stones that it loses, and the best move. */
  return g_strdup_printf (_ ("%s loses %s; %s is better"), rules->format (judgement->played).text,
                          loss, rules->format (judgement->best).text);
}

static char *
describe_line (const KzRules *rules, const KzLine *line)
{
  g_autoptr (GString) moves = g_string_new (rules->format (line->move).text);

  for (int i = 0; i < MIN (line->n_continuation, MOVES_SHOWN); i++)
    g_string_append_printf (moves, " → %s", rules->format (line->continuation[i]).text);
  return g_strdup_printf (_ ("Expected play: %s"), moves->str);
}

static char *
describe_reason (const KzRules *rules, KzReason reason, const KzLine *line)
{
  KzMoveText move = rules->format (reason.move);
  int n = reason.n_turned;

  switch (reason.kind) {
  case KZ_REASON_PUNISHED:
    return g_strdup_printf (
        ngettext ("The reply %s turns %d stone.", "The reply %s turns %d stones.", n), move.text,
        n);
  case KZ_REASON_GIVES_CORNER:
    return g_strdup_printf (_ ("It opens a corner, and the reply %s takes it."), move.text);
  case KZ_REASON_MISSES_CAPTURE:
    return g_strdup_printf (
        ngettext ("%s would have turned %d stone.", "%s would have turned %d stones.", n),
        move.text, n);
  case KZ_REASON_MISSES_CORNER:
    return g_strdup_printf (_ ("%s would have taken a corner."), move.text);
  case KZ_REASON_SPENDS_EXTREME:
    return g_strdup_printf (_ ("It spends %d, from the very end of the hand."), reason.move.stone);
  case KZ_REASON_CAPTURES:
    return g_strdup_printf (ngettext ("It turns %d stone.", "It turns %d stones.", n), n);
  case KZ_REASON_TAKES_CORNER:
    return g_strdup (_ ("It takes a corner."));
  case KZ_REASON_DEFENDS:
    return g_strdup_printf (ngettext ("It meets the threat of %s, which would turn %d stone.",
                                      "It meets the threat of %s, which would turn %d stones.", n),
                            move.text, n);
  case KZ_REASON_PREPARES:
    return g_strdup_printf (ngettext ("It prepares %s, which turns %d stone.",
                                      "It prepares %s, which turns %d stones.", n),
                            move.text, n);
  default:
    return describe_line (rules, line);
  }
}

/* `position` is before the move. */
char *
kz_explain_good_move (const KzRules *rules, const KzPosition *position, const KzLine *line)
{
  return describe_reason (rules, kz_reason_for (rules, position, line), line);
}

char *
kz_explain_mistake (const KzRules *rules, const KzPosition *position, const KzLine *played,
                    const KzLine *best)
{
  return describe_reason (rules, kz_reason_against (rules, position, played, best), played);
}
