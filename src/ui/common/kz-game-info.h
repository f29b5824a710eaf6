#pragma once

#include "kz-page.h"

/* A corner of a board. The rules themselves work out what a move on it turns. */
typedef struct {
  const KzRules *rules;
  int rows, columns;
  const char *cells; /* in reading order, as kz-help-picture.h writes them */
} KzDiagram;

typedef struct {
  const char *heading; /* NULL ends a list */
  const char *text;
  KzDiagram diagram; /* none, if it has no rules */
} KzHelpTopic;

/* All that the window knows of a game. */
typedef struct {
  const char *id;    /* on the command line, in the settings and in files */
  const char *title; /* to be translated */
  KzPage *(*new_page) (const char *id, KzSessions *sessions);
  const KzHelpTopic *help;
  char *(*name_board) (const char *id); /* for a game that is played alone; else NULL */
} KzGameInfo;
