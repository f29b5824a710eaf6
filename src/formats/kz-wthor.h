#pragma once

#include <gio/gio.h>

#include "kz-entry.h"

gboolean kz_wthor_detect (GBytes *bytes);
gboolean kz_wthor_read (GBytes *bytes, GFile *file, GPtrArray *entries, GError **error);
