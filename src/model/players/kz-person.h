#pragma once

#include "kz-player.h"

/* The player at the window, who moves on the board or pastes a chat AI's reply. */
#define KZ_TYPE_PERSON (kz_person_get_type ())
G_DECLARE_DERIVABLE_TYPE (KzPerson, kz_person, KZ, PERSON, KzPlayer)

struct _KzPersonClass {
  KzPlayerClass parent_class;

  /* Adds to an answer what is known of the help that it had. */
  void (*complete) (KzPerson *self, KzAnswer *answer);
};

KzPlayerConstructor kz_person_new;
