/* A search takes tens of MiB, which the GNU C library would keep once they are freed. */

#pragma once

void kz_heap_set_up (void);
void kz_heap_shrink_soon (void);
