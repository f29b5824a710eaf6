#pragma once

#include <gio/gio.h>

typedef enum {
  KZ_SOUND_PLACE,
  KZ_SOUND_TURN,
  KZ_SOUND_WIN,
  KZ_SOUND_END, /* any other */
} KzSound;

void kz_sound_play (GSettings *settings, KzSound sound, int step);
