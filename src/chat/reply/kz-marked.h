/* The strict reader: it knows the forms that mark an answer, and no words about moves. */

#pragma once

#include <glib.h>

typedef struct {
  int stone; /* as written, like the row and the column */
  int row;
  int column;
  gboolean closing; /* no word or number follows it, and it is no item of a list */
  gboolean fenced;  /* tags or quotation marks end it, or it is on the last line */
} KzMarked;

char *kz_marked_unwrap (const char *plain);
gboolean kz_marked_find (const char *normalised, KzMarked *marked);
