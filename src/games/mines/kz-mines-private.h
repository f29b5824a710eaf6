#pragma once

#include "mines/kz-mines.h"

gboolean kz_mines_can_open (const KzMines *self, int cell);
void kz_mines_put_mine (KzMines *self, int cell);
gboolean kz_mines_is_cleared (const KzMines *self);
gboolean kz_mines_touch (const KzMines *self, int a, int b);
