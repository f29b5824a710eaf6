#pragma once

#include <glib.h>

char *kz_markdown_remove (const char *text);
