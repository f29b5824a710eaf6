/* A page of a server's list of models. */

#pragma once

#include "kz-json.h"

void kz_model_list_read (JsonNode *page, GHashTable *names);
const char *kz_model_list_find_next (JsonNode *page);
