#pragma once

#include "common/kz-page.h"
#include "dialogs/kz-help.h"

/* All that the window knows of a game. */
typedef struct {
  const char *id;    /* on the command line, in the settings and in files */
  const char *title; /* to be translated */
  KzPage *(*new_page) (const char *id, const KzServices *services);
  const KzHelpTopic *help;
  char *(*name_board) (const char *id); /* for a game that is played alone; else NULL */
} KzGameInfo;

const KzGameInfo *kz_games_find (const char *id);
