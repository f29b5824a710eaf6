#pragma once

#include "kz-kazuhasami.h"
#include "kz-record.h"

#define KZ_REASON_SEPARATOR "  ·  "

/* What a legal move would do, and why. */
typedef struct {
  KzMove move;
  KzColor mover;
  KzChain chain;
  GArray *sandwiches; /* of KzSandwich; empty in Reversi */
  guint64 blocking;   /* stones that spoil a sandwich of the first step, and never turn */
  char *reasons;      /* in words */
} KzPreview;

KzPreview *kz_preview_new (const KzRules *rules, const KzPosition *position, KzMove move);
void kz_preview_name_better_stones (KzPreview *preview, const KzRules *rules,
                                    const KzPosition *position);
KzPreview *kz_preview_of_last_move (const KzRecord *record);
void kz_preview_free (KzPreview *preview);
char *kz_preview_describe_as_played (const KzPreview *preview);
char *kz_describe_stones (guint64 stones, guint64 among);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzPreview, kz_preview_free)
