#pragma once

#include <glib.h>

char *kz_reasoning_remove (const char *reply);
