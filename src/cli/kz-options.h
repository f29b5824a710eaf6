#pragma once

#include "kz-message.h"

/* Numbers that were not given are KZ_UNSET. */
#define KZ_UNSET (-1)

typedef struct {
  char *game;
  char *flip_rule;
  char *position;
  KzLanguage language;
  gboolean chat;
  gboolean version;
  gint64 index, level, time, threads, seed, depth;
  const char *record; /* a path, "-" or NULL */
  gint64 started;     /* when the program began, on the monotonic clock */
} KzOptions;

/* Returns what to print. */
typedef char *KzCommandFunc (const KzOptions *options, GError **error);

typedef struct {
  const char *name;
  const char *options; /* those it takes besides --game, --rule and --index */
  gboolean takes_depth;
  KzCommandFunc *run;
} KzCommand;

const KzCommand *kz_options_parse (KzOptions *options, const KzCommand *commands, int argc,
                                   char **argv, GError **error);
void kz_options_clear (KzOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KzOptions, kz_options_clear)
