#include "kz-quality.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Less than this is written as 0.0. */
#define NOTHING 0.05

/* Exact losses are even, so 2 stones is an inaccuracy, 4 a mistake and 6 a blunder. */
double
kz_quality_least_loss (KzQuality quality)
{
  static const double losses[KZ_QUALITIES] = { 0, 0.25, 1.5, 3, 6 };

  return losses[quality];
}

KzQuality
kz_quality_of_loss (double loss)
{
  KzQuality quality = KZ_QUALITY_BLUNDER;

  while (quality > KZ_QUALITY_BEST && loss < kz_quality_least_loss (quality))
    quality--;
  return quality;
}

const char *
kz_quality_name (KzQuality quality)
{
  static const char *const names[KZ_QUALITIES] = { N_ ("Best"), N_ ("Good"), N_ ("Inaccuracy"),
                                                   N_ ("Mistake"), N_ ("Blunder") };

  return _ (names[quality]);
}

const char *
kz_quality_mark (KzQuality quality)
{
  static const char *const marks[KZ_QUALITIES] = { "★", "✓", "?!", "?", "??" };

  return marks[quality];
}

/* With no sign. Only an estimate has a decimal. */
char *
kz_loss_to_text (double loss, gboolean exact)
{
  return g_strdup_printf ("%.*f", exact ? 0 : 1, fabs (loss));
}

char *
kz_score_to_text (double score, gboolean exact)
{
  g_autofree char *size = kz_loss_to_text (score, exact);

  return g_strconcat (score <= -NOTHING ? "−" : score >= NOTHING ? "+" : "", size, NULL);
}

/* Such as "White +2.5", for a score that is `color`'s. */
char *
kz_outlook_to_text (KzColor color, double score, gboolean exact)
{
  g_autofree char *lead = kz_score_to_text (fabs (score), exact);

  if (fabs (score) < NOTHING)
    return g_strdup (_ ("Even"));
  return g_strdup_printf ("%s %s", (score > 0) == (color == KZ_WHITE) ? _ ("White") : _ ("Black"),
                          lead);
}

char *
kz_valued_move_to_text (const KzRules *rules, const KzLine *line)
{
  g_autofree char *score = kz_score_to_text (line->score, line->exact);

  return g_strdup_printf ("%s (%s)", rules->format (line->move).text, score);
}

/* A headline for a played or tried move. */
char *
kz_verdict_to_text (const KzRules *rules, const KzLine *played, const KzLine *best, gboolean exact)
{
  double loss = best->score - played->score;
  g_autofree char *size = kz_loss_to_text (loss, exact);

  if (kz_quality_of_loss (loss) == KZ_QUALITY_BEST)
    return g_strdup_printf (_ ("%s is as good as any move"), rules->format (played->move).text);
  /* Translators: the move played, the stones that it loses, and the best move. */
  return g_strdup_printf (ngettext ("%s loses %s stone; %s is better",
                                    "%s loses %s stones; %s is better",
                                    g_str_equal (size, "1") ? 1 : 2),
                          rules->format (played->move).text, size, rules->format (best->move).text);
}
