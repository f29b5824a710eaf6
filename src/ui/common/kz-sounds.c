/* libpulse and what it links would slow every start, so it is loaded with the first sound, and off
 * the main thread. Where there is no sound server, the games are silent. */

#include "kz-sounds.h"

#include <gmodule.h>
#include <math.h>
#include <pulse/simple.h>

/* As scripts/make-sounds writes them. */
#define RATE 22050
#define HEADER_SIZE 44

#define VOICES 3

typedef struct {
  GBytes *wave;
  guint32 rate;
} Playing;

static struct {
  typeof (pa_simple_new) *new;
  typeof (pa_simple_write) *write;
  typeof (pa_simple_drain) *drain;
  typeof (pa_simple_free) *free;
} pulse;

static gpointer
load_pulse (gpointer unused)
{
  GModule *module =
      g_module_open ("libpulse-simple.so.0", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

  return module && g_module_symbol (module, "pa_simple_new", (gpointer *) &pulse.new) &&
                 g_module_symbol (module, "pa_simple_write", (gpointer *) &pulse.write) &&
                 g_module_symbol (module, "pa_simple_drain", (gpointer *) &pulse.drain) &&
                 g_module_symbol (module, "pa_simple_free", (gpointer *) &pulse.free)
             ? module
             : NULL;
}

static void
play (gpointer data, gpointer unused)
{
  static GOnce once = G_ONCE_INIT;
  g_autofree Playing *playing = data;
  g_autoptr (GBytes) wave = playing->wave;
  const pa_sample_spec format = { PA_SAMPLE_S16LE, playing->rate, 1 };
  pa_simple *stream = g_once (&once, load_pulse, NULL)
                          ? pulse.new(NULL, "Kazuhasami", PA_STREAM_PLAYBACK, NULL, "Kazuhasami",
                                      &format, NULL, NULL, NULL)
                          : NULL;

  if (!stream)
    return;
  pulse.write (stream, (const char *) g_bytes_get_data (wave, NULL) + HEADER_SIZE,
               g_bytes_get_size (wave) - HEADER_SIZE, NULL);
  pulse.drain (stream, NULL);
  pulse.free (stream);
}

/* Each `step` from 0 is one note higher. */
void
kz_sound_play (GSettings *settings, KzSound sound, int step)
{
  static const char *const names[] = { "place", "turn", "win", "end" };
  static const int semitones[] = { 0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24 };
  static GThreadPool *voices;
  g_autofree char *path = g_strdup_printf (KZ_RESOURCES "/sounds/%s.wav", names[sound]);
  Playing playing;

  /* A sound that would come late is better left out. */
  if (!g_settings_get_boolean (settings, "sounds") ||
      (voices && g_thread_pool_unprocessed (voices) >= VOICES))
    return;
  if (!voices)
    voices = g_thread_pool_new (play, NULL, VOICES, FALSE, NULL);
  playing =
      (Playing){ g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL),
                 RATE * exp2 (semitones[MIN (step, (int) G_N_ELEMENTS (semitones) - 1)] / 12.0) };
  g_thread_pool_push (voices, g_memdup2 (&playing, sizeof playing), NULL);
}
