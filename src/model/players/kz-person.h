#pragma once

#include "kz-player.h"

/* The player at the window. */
#define KZ_TYPE_PERSON (kz_person_get_type ())
G_DECLARE_DERIVABLE_TYPE (KzPerson, kz_person, KZ, PERSON, GObject)

struct _KzPersonClass {
  GObjectClass parent_class;
};

KzPlayerConstructor kz_person_new;
