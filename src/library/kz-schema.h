/* What makes a database a library. docs/files.md says what the columns hold. */

#pragma once

#include "kz-database.h"

#define KZ_LIBRARY_VERSION 2

void kz_schema_create (KzDatabase *db);
int kz_schema_read_version (KzDatabase *db);
void kz_schema_check_pages (KzDatabase *db);
void kz_schema_verify (KzDatabase *db);
