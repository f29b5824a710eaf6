#pragma once

#include "mines/kz-mines.h"

gboolean referee_can_finish (const KzMines *game);
gboolean referee_accepts (const KzMines *game, const KzMinesHint *hint);
