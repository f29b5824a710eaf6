/* Reversi positions as other programs and people write them, on one line or on eight. */

#pragma once

#include "kz-position.h"

typedef struct {
  int start; /* in the text, in bytes */
  int end;
  KzPosition position;
  gboolean has_side;
  gboolean is_fen; /* its rows were read from row 8 */
  gboolean broken; /* it is meant for a board, but cannot be read as one */
} KzDiagram;

char *kz_diagram_fold (const char *folded);
GArray *kz_diagrams_find (const char *text);
gboolean kz_diagram_check (const KzDiagram *diagram, gboolean needs_side, GError **error);
gboolean kz_diagram_parse (const char *text, KzDiagram *diagram, GError **error);
