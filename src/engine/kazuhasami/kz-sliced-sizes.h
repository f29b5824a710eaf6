#pragma once

#define KZ_SLICED_EMPTIES 4
#define KZ_SLICED_BATCH 16

/* The endings of a batch follow from one position, their source, with this many empty cells. */
#define KZ_SOURCE_EMPTIES 6
