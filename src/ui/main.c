#include "kz-application.h"
#include "kz-paths.h"

/* Everything is painted with Cairo, so OpenGL would only cost time and memory at the start. GTK
 * loads it even for the Cairo renderer, unless it is told not to. */
static void
choose_renderer (void)
{
  if (g_getenv ("GSK_RENDERER"))
    return;
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (KzApplication) application = NULL;

  choose_renderer ();
  kz_set_up_translations ();
  application = kz_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
