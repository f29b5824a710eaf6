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
KzPreview *kz_preview_of_last_move (const KzRecord *record);
void kz_preview_free (KzPreview *preview);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzPreview, kz_preview_free)
