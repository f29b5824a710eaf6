#include "kz-streak.h"

#include <glib/gi18n-lib.h>

#define DAY_SECONDS (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)

/* The day on which `time` falls by the clocks of the place and season of `where`. */
static gint64
day_at (GDateTime *time, GDateTime *where)
{
  return (g_date_time_to_unix (time) + g_date_time_get_utc_offset (where) / G_TIME_SPAN_SECOND) /
         DAY_SECONDS;
}

static gint64
day_of (GDateTime *time)
{
  return day_at (time, time);
}

/* A traveller has missed no day if either place's calendar, or the two together, says so. */
static gboolean
follows (GDateTime *later, GDateTime *earlier)
{
  return day_of (later) - day_of (earlier) <= 1 ||
         day_at (later, earlier) - day_of (earlier) <= 1 ||
         day_of (later) - day_at (earlier, later) <= 1;
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return day_of (*(GDateTime **) b) - day_of (*(GDateTime **) a);
}

/* The text of the note is the time in ISO 8601. */
char *
kz_streak_key (GDateTime *time)
{
  return g_date_time_format (time, KZ_NOTE_DAILY "%F");
}

KzStreak
kz_streak_count (GHashTable *notes, GDateTime *now)
{
  g_autoptr (GPtrArray) times = g_ptr_array_new_with_free_func ((GDestroyNotify) g_date_time_unref);
  g_autofree char *today = kz_streak_key (now);
  KzStreak streak = { .has_today = g_hash_table_contains (notes, today) };
  GDateTime *later = now;
  GHashTableIter iter;
  gpointer key, text;

  g_hash_table_iter_init (&iter, notes);
  while (g_hash_table_iter_next (&iter, &key, &text)) {
    g_autoptr (GDateTime) time =
        g_str_has_prefix (key, KZ_NOTE_DAILY) ? g_date_time_new_from_iso8601 (text, NULL) : NULL;

    /* A clock that ran ahead leaves days that have not come. */
    if (time && day_at (time, now) <= day_of (now))
      g_ptr_array_add (times, g_steal_pointer (&time));
  }
  g_ptr_array_sort (times, compare_latest_first);
  for (guint i = 0; i < times->len && follows (later, times->pdata[i]); i++) {
    later = times->pdata[i];
    streak.n_days++;
  }
  return streak;
}

/* NULL if there is none. */
char *
kz_streak_describe (KzStreak streak)
{
  if (streak.n_days == 0)
    return NULL;
  return g_strdup_printf (ngettext ("Streak: %d day", "Streak: %d days", streak.n_days),
                          streak.n_days);
}
