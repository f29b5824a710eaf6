#include "kz-seat.h"

#include <string.h>

typedef struct {
  const char *name;
  int n_grades; /* if any, the seats are NAME-1 to NAME-n */
  gboolean needs_numbers;
} Kind;

static const Kind kinds[] = {
  { KZ_SEAT_PERSON },
  { "level", KZ_LEVELS },
  { "rank", KZ_TOP_RANK },
  { KZ_SEAT_CHAT, .needs_numbers = TRUE },
  { KZ_SEAT_MODEL, .needs_numbers = TRUE },
  { KZ_SEAT_MCP, .needs_numbers = TRUE },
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

/* A string that lasts for ever. */
const char *
kz_seat_for_rank (int rank)
{
  g_autofree char *seat = g_strdup_printf ("rank-%d", rank);

  return g_intern_string (seat);
}

static int
read_grade (const char *seat, const char *prefix, int n_grades)
{
  guint64 grade = 0;

  if (g_str_has_prefix (seat, prefix))
    g_ascii_string_to_unsigned (seat + strlen (prefix), 10, 1, n_grades, &grade, NULL);
  return grade;
}

/* The computer's rank, or 0 if the seat is not the computer's. */
int
kz_seat_rank (const char *seat)
{
  int level = read_grade (seat, "level-", KZ_LEVELS);

  return level ? kz_level_rank (level) : read_grade (seat, "rank-", KZ_TOP_RANK);
}

int
kz_level_rank (int level)
{
  static const int ranks[KZ_LEVELS] = { 1, 4, 7, 11, 15, KZ_TOP_RANK };

  return ranks[level - 1];
}
