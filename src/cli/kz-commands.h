#pragma once

#include "kz-options.h"

/* Ends with a command that has no name. */
extern const KzCommand kz_commands[];
