#include "kz-salvage.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>

#include "kz-error.h"
#include "kz-key-file.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Counts one lost record. Takes `cause`. */
void
kz_damage_note (KzDamage *damage, GError *cause)
{
  damage->n_lost++;
  g_propagate_error (damage->cause ? NULL : &damage->cause, cause);
}

/* `path` is where the damaged file can be found. */
char *
kz_damage_describe (const KzDamage *damage, const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);

  return g_strdup_printf (ngettext ("%d record could not be read from %s; the rest is kept. %s",
                                    "%d records could not be read from %s; the rest is kept. %s",
                                    damage->n_lost),
                          damage->n_lost, shown, damage->cause->message);
}

void
kz_damage_clear (KzDamage *damage)
{
  g_clear_error (&damage->cause);
}

typedef struct {
  GKeyFile *file;
  char *group; /* the one that is being read, or NULL */

  int n_nameless;
} Salvage;

/* Takes `name`. Without one, the group's heading is lost, though its keys may be whole. */
static void
begin_group (Salvage *self, char *name)
{
  g_free (self->group);
  if (!name || g_key_file_has_group (self->file, name)) {
    g_free (name);
    name = g_strdup_printf ("Nameless %d", ++self->n_nameless);
  }
  self->group = name;
  /* A group with no key must be judged too. */
  g_key_file_set_value (self->file, name, "Salvaged", "true");
}

static gboolean
is_name (const char *text, gsize length)
{
  return length > 0 && strspn (text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS " -_") >= length;
}

static void
take_line (Salvage *self, char *line)
{
  char *equals = strchr (line, '=');
  gboolean ends_heading = g_str_has_suffix (line, "]") && !(equals && strchr (equals, '['));

  if (ends_heading && line[0] == '[' && is_name (line + 1, strlen (line) - 2)) {
    begin_group (self, g_strndup (line + 1, strlen (line) - 2));
  } else if (!ends_heading && equals && is_name (line, equals - line)) {
    *equals = '\0';
    if (!self->group || g_key_file_has_key (self->file, self->group, g_strchomp (line), NULL))
      begin_group (self, NULL);
    g_key_file_set_value (self->file, self->group, g_strchomp (line), g_strchug (equals + 1));
  } else if (line[0] != '#' && (ends_heading || line[0] == '[' || (*line && !self->group))) {
    /* What is left of a heading. */
    begin_group (self, NULL);
  }
}

static gboolean
check_version (GKeyFile *file, int newest_version, GError **error)
{
  g_autofree char *version = g_key_file_get_value (file, KZ_FILE_GROUP, "Version", NULL);
  g_autofree char *head =
      g_strdup_printf ("[%s]\nVersion=%s", KZ_FILE_GROUP, version ? version : "");
  g_autoptr (GKeyFile) checked = kz_key_file_parse (head, newest_version, error);

  return checked != NULL;
}

/* Every key of `text` that can be read. Keys whose group is not known stand in groups "Nameless N",
 * so the caller must judge every group. Fails only for a file from a newer version. */
GKeyFile *
kz_key_file_salvage (const char *text, gsize size, int newest_version, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *valid = g_utf8_make_valid (text, size);
  g_auto (GStrv) lines = g_strsplit_set (
      valid + (g_str_has_prefix (valid, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0), "\r\n",
      -1);
  Salvage salvage = { file };
  GError *cause = NULL;

  for (char **line = lines; *line; line++)
    take_line (&salvage, g_strstrip (*line));
  g_free (salvage.group);
  if (check_version (file, newest_version, &cause))
    return g_steal_pointer (&file);
  if (g_error_matches (cause, KZ_ERROR, KZ_ERROR_TOO_NEW)) {
    g_propagate_error (error, cause);
    return NULL;
  }
  /* With no version, the records are judged by what they hold. */
  g_error_free (cause);
  g_key_file_set_integer (file, KZ_FILE_GROUP, "Version", newest_version);
  return g_steal_pointer (&file);
}

/* Renames a file to NAME.damaged-N, and returns that path. */
char *
kz_set_aside (const char *path, GError **error)
{
  g_autofree char *aside = NULL;

  for (int number = 1; !aside || g_file_test (aside, G_FILE_TEST_EXISTS); number++) {
    g_free (aside);
    aside = g_strdup_printf ("%s.damaged-%d", path, number);
  }
  if (g_rename (path, aside) == 0)
    return g_steal_pointer (&aside);
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
  return NULL;
}
