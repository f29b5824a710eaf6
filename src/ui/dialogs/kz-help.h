#pragma once

#include <adwaita.h>

#include "kz-rules.h"

/* A corner of a board with a move pointed at. The rules themselves work out what it turns. */
typedef struct {
  const KzRules *rules;
  int rows, columns;
  const char *cells; /* in reading order: "w11", "b20", "." for none, and "*31" for White's move */
} KzDiagram;

typedef struct {
  const char *heading; /* NULL ends a list */
  const char *text;
  KzDiagram diagram; /* none, if it has no rules */
} KzHelpTopic;

extern const KzHelpTopic kz_help_kazuhasami[];
extern const KzHelpTopic kz_help_reversi[];
extern const KzHelpTopic kz_help_concentration[];
extern const KzHelpTopic kz_help_minesweeper[];

GtkWidget *kz_help_new (const KzHelpTopic *topics);
