#include "kz-preview.h"

#include <glib/gi18n.h>

#include "kz-names.h"

/* More would not be read at a glance; the board shows the rest. */
#define MAX_REASONS 3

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
append_reason (GString *text, const KzPosition *after, const KzSandwich *sandwich, guint64 blocking)
{
  int low = MIN (after->numbers[sandwich->origin], after->numbers[sandwich->end]);
  int high = MAX (after->numbers[sandwich->origin], after->numbers[sandwich->end]);
  g_autofree char *turned = list_numbers (after, sandwich->turned);
  g_autofree char *outside = list_numbers (after, blocking);

  if (sandwich->turned)
    g_string_append_printf (text, "%d < %s < %d", low, turned, high);
  if (sandwich->turned && blocking)
    g_string_append (text, KZ_REASON_SEPARATOR);
  if (blocking)
    g_string_append_printf (
        text, ngettext ("%s is outside %d–%d", "%s are outside %d–%d", kz_count_bits (blocking)),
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
give_reasons (const KzPreview *preview, const KzPosition *after, const char *effect)
{
  GString *text = g_string_new (effect);
  int step = 0, n_given = 0;

  for (guint i = 0; i < preview->sandwiches->len && n_given < MAX_REASONS; i++) {
    const KzSandwich *sandwich = &g_array_index (preview->sandwiches, KzSandwich, i);
    /* A spoilt sandwich is no news beside one that works. */
    gboolean matters = sandwich->step == 0 && (sandwich->turned || preview->chain.n_steps == 0);
    guint64 blocking = matters ? sandwich->outside & preview->blocking : 0;

    if ((!sandwich->turned && !blocking) || (sandwich->step > 0 && preview->chain.n_steps > 2))
      continue;
    g_string_append (text, KZ_REASON_SEPARATOR);
    if (sandwich->step > step) {
      g_string_append_printf (text, _ ("Chain %d"), sandwich->step + 1);
      g_string_append (text, ": ");
    }
    step = sandwich->step;
    append_reason (text, after, sandwich, blocking);
    n_given++;
  }
  return g_string_free (text, FALSE);
}

KzPreview *
kz_preview_new (const KzRules *rules, const KzPosition *position, KzMove move)
{
  KzPreview *preview = g_new0 (KzPreview, 1);
  KzPosition after = *position;
  g_autofree char *turning = NULL;

  preview->move = move;
  preview->mover = position->to_move;
  rules->apply (&after, move, &preview->chain);
  preview->sandwiches = rules->numbered ? kz_kazuhasami_explain (rules, position, move)
                                        : g_array_new (FALSE, FALSE, sizeof (KzSandwich));
  drop_repeats (preview->sandwiches);
  for (guint i = 0; i < preview->sandwiches->len; i++) {
    const KzSandwich *sandwich = &g_array_index (preview->sandwiches, KzSandwich, i);

    if (sandwich->step == 0)
      preview->blocking |= sandwich->outside & ~kz_chain_turned (&preview->chain);
  }
  turning = kz_describe_turning (&preview->chain);
  preview->reasons = give_reasons (preview, &after,
                                   preview->chain.n_steps > 0 || preview->sandwiches->len > 0
                                       ? turning
                                       : _ ("Turns nothing: no sandwich"));
  return preview;
}

/* If the move turns nothing where other stones would, its reasons name those that turn the most. */
void
kz_preview_name_better_stones (KzPreview *preview, const KzRules *rules, const KzPosition *position)
{
  guint64 hand = position->hands[preview->mover], best = 0;
  KzPosition after = *position;
  g_autofree char *stones = NULL, *effect = NULL;
  int most = 1;

  KZ_FOR_EACH_BIT (bit, preview->chain.n_steps == 0 ? hand : 0) {
    int n_turned =
        kz_count_bits (kz_rules_try (rules, position, (KzMove){ bit + 1, preview->move.cell }));

    if (n_turned >= most) {
      best = KZ_BIT (bit) | (n_turned == most ? best : 0);
      most = n_turned;
    }
  }
  if (!best)
    return;
  rules->apply (&after, preview->move, NULL);
  stones = kz_describe_stones (best, hand);
  /* Translators: stones such as “41–63”, and how many each of them would turn. */
  effect = g_strdup_printf (_ ("Turns nothing; %s would turn %d"), stones, most);
  g_free (preview->reasons);
  preview->reasons = give_reasons (preview, &after, effect);
}

/* Of the move that led to the position at a record's cursor. NULL if there is none. */
KzPreview *
kz_preview_of_last_move (const KzRecord *record)
{
  KzPosition before = kz_record_position (record, MAX (record->n_played - 1, 0));

  return record->n_played > 0
             ? kz_preview_new (record->rules, &before, *kz_record_last_move (record))
             : NULL;
}

void
kz_preview_free (KzPreview *preview)
{
  g_array_unref (preview->sandwiches);
  g_free (preview->reasons);
  g_free (preview);
}

char *
kz_preview_describe_as_played (const KzPreview *preview)
{
  int n_turned = kz_count_bits (kz_chain_turned (&preview->chain));

  if (n_turned == 0)
    return g_strdup (_ ("Turned nothing"));
  if (preview->chain.n_steps > 2)
    return g_strdup_printf (_ ("Turned %d stones in a chain of %d"), n_turned,
                            preview->chain.n_steps);
  return g_strdup_printf (ngettext ("Turned %d stone", "Turned %d stones", n_turned), n_turned);
}

/* Such as "3, 41–63". `among` holds `stones`, and a range is all of `among` that lies in it. */
char *
kz_describe_stones (guint64 stones, guint64 among)
{
  const char *comma = C_ ("stones", ", ");
  GString *text = g_string_new (NULL);

  while (stones) {
    int first = kz_next_bit (stones, 0), last = first, n_in_range = 0;

    for (int bit = first; bit < KZ_STONES && stones & KZ_BIT (bit);
         bit = kz_next_bit (among, bit + 1)) {
      stones &= ~KZ_BIT (bit);
      last = bit;
      n_in_range++;
    }
    g_string_append_printf (text, "%s%d", text->len ? comma : "", first + 1);
    if (n_in_range > 1)
      g_string_append_printf (text, "%s%d", n_in_range > 2 ? C_ ("stones", "–") : comma, last + 1);
  }
  return g_string_free (text, FALSE);
}
