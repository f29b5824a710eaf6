#pragma once

#include "kz-lines.h"

#include <gio/gio.h>

GMenuModel *kz_lines_menu_new (const KzLines *lines);
char *kz_lines_describe_fork (const KzLines *lines);
