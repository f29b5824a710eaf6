#include "kz-seat.h"

#include <string.h>

typedef struct {
  const char *name;
  int n_grades; /* if any, the seats are NAME-1 to NAME-n */
  gboolean needs_numbers;
} Kind;

static const Kind kinds[] = {
  { KZ_SEAT_PERSON },
  { "level", 6 },
  { KZ_SEAT_CHAT, .needs_numbers = TRUE },
};

GStrv
kz_seats_list (const KzRules *rules)
{
  GPtrArray *seats = g_ptr_array_new ();

  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++) {
    if (kind->needs_numbers && !rules->numbered)
      continue;
    if (kind->n_grades == 0)
      g_ptr_array_add (seats, g_strdup (kind->name));
    for (int grade = 1; grade <= kind->n_grades; grade++)
      g_ptr_array_add (seats, g_strdup_printf ("%s-%d", kind->name, grade));
  }
  g_ptr_array_add (seats, NULL);
  return (GStrv) g_ptr_array_free (seats, FALSE);
}

/* `id` as a string that lasts for ever, or NULL if the game has no such seat. */
const char *
kz_seat_find (const KzRules *rules, const char *id)
{
  g_auto (GStrv) seats = kz_seats_list (rules);

  return id && g_strv_contains ((const char *const *) seats, id) ? g_intern_string (id) : NULL;
}

/* The computer's level, or 0 if the seat is not the computer's. */
int
kz_seat_level (const char *seat)
{
  return g_str_has_prefix (seat, "level-") ? g_ascii_strtoll (seat + strlen ("level-"), NULL, 10)
                                           : 0;
}
