/* Finds the program's own files, in any prefix or in the build folder, with no variable set. */

#include "kz-paths.h"

#include <glib/gi18n.h>
#include <locale.h>

/* The build folder's `in_build` if the program runs from there, else `installed`. */
static char *
find_folder (const char *in_build, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program ? program : "/");
  g_autofree char *build = g_canonicalize_filename ("../..", folder);
  g_autofree char *schemas = g_build_filename (build, "data", "gschemas.compiled", NULL);

  return g_file_test (schemas, G_FILE_TEST_EXISTS) ? g_build_filename (build, in_build, NULL)
                                                   : g_strdup (installed);
}

void
kz_set_up_translations (void)
{
  g_autofree char *folder = find_folder ("po", KZ_LOCALE_DIR);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
kz_find_cli (void)
{
  g_autofree char *folder = find_folder ("src/cli", KZ_BIN_DIR);

  return g_build_filename (folder, "kazuhasami-cli", NULL);
}

GSettings *
kz_settings_new (void)
{
  g_autofree char *folder = find_folder ("data", KZ_SCHEMA_DIR);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup (source, KZ_APP_ID, FALSE) : NULL;

  return schema ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (KZ_APP_ID);
}
