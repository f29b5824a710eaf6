#pragma once

#include "kz-why.h"

/* One or two sentences in the player's language, or NULL if there is no fact. */
char *kz_why_to_text (const KzWhy *why);
