#include "kz-date.h"

#include "kz-pattern.h"

static KzDate
format_date (GDateTime *time, const char *format)
{
  g_autofree char *text = time ? g_date_time_format (time, format) : NULL;
  KzDate date;

  g_strlcpy (date.text, text ? text : KZ_DATE_UNKNOWN, sizeof date.text);
  return date;
}

/* `time` is in microseconds since 1970. */
KzDate
kz_date_at (gint64 time)
{
  g_autoptr (GDateTime) local = g_date_time_new_from_unix_local (time / G_USEC_PER_SEC);

  return format_date (local, "%F %T");
}

/* As much as `text`, which may be NULL, tells of a date that begins with its year. */
KzDate
kz_date_read (const char *text)
{
  static KzPattern pattern = { "\\A([12][0-9]{3})(?![0-9])(?:[-./]([0-9]{1,2})(?:[-./]([0-9]{1,2})"
                               "(?:[ _T]([0-9]{2}):([0-9]{2}):([0-9]{2}))?)?)?" };
  static const char *const formats[] = { "%Y", "%Y-%m", "%F", [5] = "%F %T" };
  int parts[] = { 0, 1, 1, 0, 0, 0 }, n_parts;
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GDateTime) time = NULL;

  if (!text || !kz_pattern_match (&pattern, text, &match))
    return (KzDate){ KZ_DATE_UNKNOWN };
  n_parts = g_match_info_get_match_count (match) - 1;
  n_parts = CLAMP (n_parts, 1, (int) G_N_ELEMENTS (parts));
  for (int i = 0; i < n_parts; i++)
    parts[i] = kz_group_number (match, i + 1);
  time = g_date_time_new_utc (parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]);
  return format_date (time, formats[n_parts - 1]);
}
