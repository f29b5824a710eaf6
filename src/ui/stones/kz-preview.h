#pragma once

#include "kz-kazuhasami.h"

/* What a legal move would do, and why. */
typedef struct {
  KzMove move;
  KzColor mover;
  KzChain chain;
  GArray *sandwiches; /* of KzSandwich; empty in Reversi */
  char *reasons;      /* in words */
} KzPreview;

KzPreview *kz_preview_new (const KzRules *rules, const KzPosition *position, KzMove move);
void kz_preview_free (KzPreview *preview);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KzPreview, kz_preview_free)
