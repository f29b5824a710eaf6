#pragma once

#include "kz-export.h"
#include "kz-session.h"

char *kz_export_session (KzSession *session, KzExportFormat format, const char *own_name,
                         gboolean with_grades);
