#pragma once

#include "common/kz-game-info.h"

extern const KzHelpTopic kz_help_kazuhasami[];
extern const KzHelpTopic kz_help_reversi[];
extern const KzHelpTopic kz_help_concentration[];
extern const KzHelpTopic kz_help_minesweeper[];

GtkWidget *kz_help_new (const KzHelpTopic *topics);
