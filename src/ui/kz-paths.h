#pragma once

#include <gio/gio.h>

void kz_set_up_translations (void);
GSettings *kz_settings_new (void);
char *kz_find_cli (void);
