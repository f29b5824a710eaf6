/* The JSON that Egaroucid saves: a board for each count of stones, with the move that led to it. */

#pragma once

#include <json-glib/json-glib.h>

#include "kz-entry.h"

gboolean kz_egaroucid_read (JsonNode *object, KzCaption caption, GPtrArray *entries);
