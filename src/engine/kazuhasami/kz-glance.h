#pragma once

#include "kz-net.h"
#include "kz-search.h"

#define KZ_GLANCING_LEVELS 4

/* The move of a weak level, from 1 to KZ_GLANCING_LEVELS. */
KzVerdict kz_glance (const KzNet *net, const KzState *state, int level, guint32 seed);
