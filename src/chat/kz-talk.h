/* The talk that a message carries to a language model. */

#pragma once

#include "kz-game-tree.h"
#include "kz-message.h"

#define KZ_MAX_WISH_BYTES 300
#define KZ_MAX_QUOTES_BYTES 1200

/* The values are those of the settings' enum. */
typedef enum {
  KZ_MANNER_FRIENDLY,
  KZ_MANNER_BRIEF,
  KZ_MANNER_OWN,
} KzManner;

/* A plain value. All zeroes invite a friendly remark, and quote nothing. */
typedef struct {
  KzManner manner;
  char wish[KZ_MAX_WISH_BYTES + 1];     /* the person's own words for the manner */
  char quotes[KZ_MAX_QUOTES_BYTES + 1]; /* whole lines */
} KzTalk;

void kz_talk_set_manner (KzTalk *self, KzManner manner, const char *wish);
void kz_talk_quote_latest (KzTalk *self, const KzGameTree *tree, KzColor reader,
                           KzLanguage language);
void kz_talk_quote_unanswered (KzTalk *self, const KzGameTree *tree, KzColor reader,
                               KzLanguage language);
void kz_talk_append (GString *text, const KzTalk *self, KzLanguage language);
char *kz_talk_remove_quotes (const char *reply);
