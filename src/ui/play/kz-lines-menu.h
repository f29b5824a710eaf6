#pragma once

#include "kz-game-tree.h"

#include <gio/gio.h>

GMenuModel *kz_lines_menu_new (const KzGameTree *lines);
char *kz_lines_describe_fork (const KzGameTree *lines);
