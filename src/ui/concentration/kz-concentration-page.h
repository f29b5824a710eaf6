#pragma once

#include "common/kz-page.h"

#define KZ_TYPE_CONCENTRATION_PAGE (kz_concentration_page_get_type ())
G_DECLARE_FINAL_TYPE (KzConcentrationPage, kz_concentration_page, KZ, CONCENTRATION_PAGE, KzPage)

KzPage *kz_concentration_page_new (const char *game, KzSessions *sessions);
