#pragma once

#include "kz-message.h"

/* Numbers that were not given are KZ_UNSET, and texts NULL. */
#define KZ_UNSET (-1)

#define KZ_MAX_OPERANDS 2

typedef struct {
  char *game;
  char *flip_rule;
  char *position;
  char *cell;
  char *assist; /* "none", "facts" or "shortlist" */
  char *model;
  char *base_url;
  KzLanguage language;
  gboolean chat;
  gboolean json;
  gboolean version;
  gint64 index, rank, time, threads, seed, games;
  gint64 timeout;                        /* in seconds */
  const char *operands[KZ_MAX_OPERANDS]; /* perft's depth, or match's two players */
  const char *record;                    /* a path, "-" or NULL */
  gint64 started;                        /* when the program began, on the monotonic clock */
} KzOptions;

/* Returns what to print. */
typedef char *KzCommandFunc (const KzOptions *options, GError **error);

typedef struct {
  const char *name;
  const char *takes; /* its options besides --game and --rule; RECORD brings --index with it */
  KzCommandFunc *run;
  int n_operands;       /* the words that it needs before any record */
  const char *operands; /* what those are */
} KzCommand;

const KzCommand *kz_options_parse (KzOptions *options, const KzCommand *commands, int argc,
                                   char **argv, GError **error);
guint32 kz_options_get_seed (const KzOptions *options);
void kz_options_clear (KzOptions *options);

gboolean kz_misuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean kz_parse_number (const char *name, const char *value, gint64 least, gint64 most,
                          gint64 *number, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KzOptions, kz_options_clear)
