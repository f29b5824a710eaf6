#pragma once

#include "kz-net.h"

/* The trained network for a flip rule. It is loaded once, and never changes. */
const KzNet *kz_shipped_net (const KzRules *rules);
