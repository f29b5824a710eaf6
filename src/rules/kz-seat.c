#include "kz-seat.h"

#include <string.h>

#include "kz-text.h"

static const struct {
  const char *id;
  gboolean needs_numbers;
} kinds[KZ_N_SEAT_KINDS] = {
  [KZ_SEAT_PERSON] = { "person" },     [KZ_SEAT_CHAT] = { "chat", TRUE },
  [KZ_SEAT_MODEL] = { "model", TRUE }, [KZ_SEAT_MCP] = { "mcp", TRUE },
  [KZ_SEAT_FRIEND] = { "friend" },
};

static const char *const assist_ids[] = { "none", "facts", "shortlist" };

const char *
kz_assist_id (KzAssist assist)
{
  return assist_ids[assist];
}

/* Leaves `assist` alone if `id` is NULL or unknown. */
gboolean
kz_assist_parse (const char *id, KzAssist *assist)
{
  for (KzAssist each = KZ_ASSIST_NONE; each <= KZ_ASSIST_SHORTLIST; each++) {
    if (g_strcmp0 (id, assist_ids[each]) == 0) {
      *assist = each;
      return TRUE;
    }
  }
  return FALSE;
}

/* Such as "rank-5". It lasts for ever. */
const char *
kz_rank_id (int rank)
{
  g_autofree char *id = g_strdup_printf ("rank-%d", rank);

  return g_intern_string (id);
}

static int
read_grade (const char *id, const char *prefix, int n_grades)
{
  guint64 grade = 0;

  if (g_str_has_prefix (id, prefix))
    g_ascii_string_to_unsigned (id + strlen (prefix), 10, 1, n_grades, &grade, NULL);
  return grade;
}

/* 0 if it names no rank. */
int
kz_rank_from_id (const char *id)
{
  return read_grade (id, "rank-", KZ_TOP_RANK);
}

static int
add_counts (int a, int b)
{
  return MIN ((gint64) a + MAX (b, 0), G_MAXINT);
}

/* The counts come from servers and files, so they may be anything. */
void
kz_usage_add (KzUsage *sum, KzUsage more)
{
  *sum = (KzUsage){ add_counts (sum->n_replies, more.n_replies),
                    add_counts (sum->n_illegal, more.n_illegal),
                    add_counts (sum->tokens_in, more.tokens_in),
                    add_counts (sum->tokens_out, more.tokens_out) };
}

/* Whether a language model plays it, by any of the three routes. */
gboolean
kz_seat_is_ai (KzSeat seat)
{
  return seat.kind == KZ_SEAT_CHAT || seat.kind == KZ_SEAT_MODEL || seat.kind == KZ_SEAT_MCP;
}

/* As in files and on the command line. It lasts for ever. */
const char *
kz_seat_id (KzSeat seat)
{
  return seat.kind == KZ_SEAT_COMPUTER ? kz_rank_id (seat.rank) : kinds[seat.kind].id;
}

gboolean
kz_seat_parse (const char *id, KzSeat *seat)
{
  *seat = (KzSeat){ KZ_SEAT_COMPUTER, kz_rank_from_id (id) };
  for (KzSeatKind kind = 0; kind < KZ_N_SEAT_KINDS; kind++) {
    if (g_strcmp0 (id, kinds[kind].id) == 0)
      seat->kind = kind;
  }
  return seat->kind != KZ_SEAT_COMPUTER || seat->rank > 0;
}

/* Earlier versions also stored six levels, each of which is the nearest rank. */
gboolean
kz_seat_parse_stored (const char *id, KzSeat *seat)
{
  static const int ranks[] = { 1, 4, 7, 11, 15, KZ_TOP_RANK };
  int level = read_grade (id, "level-", G_N_ELEMENTS (ranks));

  return kz_seat_parse (level ? kz_rank_id (ranks[level - 1]) : id, seat);
}

gboolean
kz_seat_fits (KzSeat seat, const KzRules *rules)
{
  return rules->numbered || !kinds[seat.kind].needs_numbers;
}

/* For a seat that plays `color`. */
KzColor
kz_seat_get_setup (KzSeat seat, KzColor color)
{
  return seat.has_setup ? seat.setup : color;
}

/* The player who has had `color`, for a new game in either colour. */
KzSeat
kz_seat_renew (KzSeat seat, KzColor color)
{
  return (KzSeat){ seat.kind, seat.rank, .has_setup = seat.kind == KZ_SEAT_MODEL,
                   .setup = kz_seat_get_setup (seat, color), .coached = seat.coached };
}

void
kz_seat_note_help (KzSeat *seat, KzAssist assist)
{
  seat->assist = seat->has_assist ? MAX (seat->assist, assist) : assist;
  seat->has_assist = TRUE;
}

/* What results are filed under: the id, and ":HELP" and ":NAME" as far as they are known. A
 * friend's HELP is empty. It lasts for ever. */
const char *
kz_seat_to_opponent (KzSeat seat)
{
  const char *no_help = seat.kind == KZ_SEAT_FRIEND && seat.name ? "" : NULL;
  g_autofree char *opponent =
      g_strjoin (":", kz_seat_id (seat), seat.has_assist ? kz_assist_id (seat.assist) : no_help,
                 seat.name, NULL);

  return g_intern_string (opponent);
}

gboolean
kz_seat_from_opponent (const char *opponent, KzSeat *seat)
{
  g_auto (GStrv) parts = g_strsplit (opponent, ":", 3);
  g_autofree char *name = NULL;

  if (!parts[0] || !kz_seat_parse (parts[0], seat))
    return FALSE;
  seat->has_assist = kz_assist_parse (parts[1], &seat->assist);
  name = parts[1] ? kz_text_bound_name (parts[2]) : NULL;
  seat->name = g_intern_string (name);
  return TRUE;
}
