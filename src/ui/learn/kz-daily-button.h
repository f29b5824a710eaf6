#pragma once

#include <adwaita.h>

#include "kz-store.h"

/* Offers the puzzle of the day, with the streak. `store` must outlive it. */
GtkWidget *kz_daily_button_new (KzStore *store);
