#include "kz-preview.h"

#include <glib/gi18n.h>

#define SEPARATOR "  ·  "

/* The numbers on `cells`, in order of size, with commas. */
static char *
list_numbers (const KzPosition *position, guint64 cells)
{
  GString *text = g_string_new (NULL);
  guint64 stones = 0;

  KZ_FOR_EACH_BIT (cell, cells)
    stones |= KZ_STONE_BIT (position->numbers[cell]);
  KZ_FOR_EACH_BIT (bit, stones)
    g_string_append_printf (text, text->len ? ", %d" : "%d", bit + 1);
  return g_string_free (text, FALSE);
}

static void
append_reason (GString *text, const KzPosition *after, const KzSandwich *sandwich)
{
  int low = MIN (after->numbers[sandwich->origin], after->numbers[sandwich->end]);
  int high = MAX (after->numbers[sandwich->origin], after->numbers[sandwich->end]);
  g_autofree char *turned = list_numbers (after, sandwich->turned);
  g_autofree char *outside = list_numbers (after, sandwich->outside);

  if (sandwich->turned)
    g_string_append_printf (text, "%d < %s < %d", low, turned, high);
  if (sandwich->turned && sandwich->outside)
    g_string_append (text, SEPARATOR);
  if (sandwich->outside)
    g_string_append_printf (
        text,
        ngettext ("%s is outside %d–%d", "%s are outside %d–%d", kz_count_bits (sandwich->outside)),
        outside, low, high);
}

/* Two stones that turn in one step may close the same run, each from its end. */
static void
drop_repeats (GArray *sandwiches)
{
  for (guint i = sandwiches->len; i-- > 0;) {
    for (guint earlier = 0; earlier < i; earlier++) {
      const KzSandwich *a = &g_array_index (sandwiches, KzSandwich, earlier);
      const KzSandwich *b = &g_array_index (sandwiches, KzSandwich, i);

      if (a->origin == b->end && a->end == b->origin) {
        g_array_remove_index (sandwiches, i);
        break;
      }
    }
  }
}

static char *
give_reasons (const KzPreview *preview, const KzPosition *after)
{
  GString *text = g_string_new (NULL);
  int n_turned = kz_count_bits (kz_chain_turned (&preview->chain));
  int step = 0;

  if (n_turned > 0)
    g_string_append_printf (text, ngettext ("Turns %d stone", "Turns %d stones", n_turned),
                            n_turned);
  else
    g_string_append (text, preview->sandwiches->len > 0 ? _ ("Turns nothing")
                                                        : _ ("Turns nothing: no sandwich"));

  for (guint i = 0; i < preview->sandwiches->len; i++) {
    const KzSandwich *sandwich = &g_array_index (preview->sandwiches, KzSandwich, i);

    g_string_append (text, SEPARATOR);
    if (sandwich->step > step && sandwich->step < preview->chain.n_steps) {
      g_string_append_printf (text, _ ("Chain %d"), sandwich->step + 1);
      g_string_append (text, ": ");
    }
    step = sandwich->step;
    append_reason (text, after, sandwich);
  }
  return g_string_free (text, FALSE);
}

KzPreview *
kz_preview_new (const KzRules *rules, const KzPosition *position, KzMove move)
{
  KzPreview *preview = g_new0 (KzPreview, 1);
  KzPosition after = *position;

  preview->move = move;
  preview->mover = position->to_move;
  rules->apply (&after, move, &preview->chain);
  preview->sandwiches = rules->numbered ? kz_kazuhasami_explain (rules, position, move)
                                        : g_array_new (FALSE, FALSE, sizeof (KzSandwich));
  drop_repeats (preview->sandwiches);
  preview->reasons = give_reasons (preview, &after);
  return preview;
}

void
kz_preview_free (KzPreview *preview)
{
  g_array_unref (preview->sandwiches);
  g_free (preview->reasons);
  g_free (preview);
}
