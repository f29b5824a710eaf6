/* Labelled fields beside a transcript, such as "Black: h5h6", whose values may look like moves. */

#pragma once

#include <glib.h>

void kz_fields_blot (char *folded);
