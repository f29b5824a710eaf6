#pragma once

#include <glib.h>

char *kz_layout_undo (const char *folded);
