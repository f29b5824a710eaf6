/* For a game that must stand still under a dialog. */

#pragma once

#include "kz-page.h"

/* From now on, the page also emits seen-changed () when a dialog comes or goes. */
void kz_page_watch_dialogs (KzPage *page);
/* Whether it is seen, with no dialog over it. */
gboolean kz_page_is_in_front (KzPage *page);
