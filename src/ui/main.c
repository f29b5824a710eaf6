#include "common/kz-compat.h"
#include "kz-application.h"
#include "kz-heap.h"
#include "kz-paths.h"

int
main (int argc, char **argv)
{
  g_autoptr (KzApplication) application = NULL;

  kz_heap_set_up ();
  kz_prepare_toolkit ();
  kz_set_up_translations ();
  application = kz_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
