#pragma once

#include "common/kz-ending.h"
#include "kz-session.h"

GtkWidget *kz_stone_ending_new (KzSession *session, gboolean *won);
