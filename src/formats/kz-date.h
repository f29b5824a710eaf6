/* A game's date is local text such as "2026-12-31 18:05:00", of which the end may be missing. */

#pragma once

#include <glib.h>

/* For a record that names none, so that the day on which it was opened is not taken for it. */
#define KZ_DATE_UNKNOWN "?"

typedef struct {
  char text[sizeof "2026-12-31 18:05:00"];
} KzDate;

KzDate kz_date_at (gint64 time);
KzDate kz_date_read (const char *text);
