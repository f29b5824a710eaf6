#pragma once

#include <glib-object.h>

/* A signal with no class handler and no result. Takes the number of arguments, then their types. */
#define KZ_SIGNAL_NEW(klass, name, ...)                                                            \
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                G_TYPE_NONE, __VA_ARGS__)

/* `callback` takes `receiver` first, and is called for as long as that object lives. */
#define kz_listen(source, signal, callback, receiver)                                              \
  g_signal_connect_object (source, signal, G_CALLBACK (callback), receiver, G_CONNECT_SWAPPED)
