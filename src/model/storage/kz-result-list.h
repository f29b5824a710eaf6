#pragma once

#include "kz-model-results.h"
#include "kz-store.h"

/* The results against one opponent, or on one board. */
#define KZ_TYPE_RESULT_ITEM (kz_result_item_get_type ())
G_DECLARE_FINAL_TYPE (KzResultItem, kz_result_item, KZ, RESULT_ITEM, GObject)

KzTally kz_result_item_get_tally (KzResultItem *self);
const GArray *kz_result_item_get_best_times (KzResultItem *self);

/* The results of one of the four games as a GListModel of KzResultItem.
 *
 * Properties: ranks (GArray of double), the player's after each rated game, or NULL until the
 * library has answered; problem, why it has not, or NULL. */
#define KZ_TYPE_RESULT_LIST (kz_result_list_get_type ())
G_DECLARE_FINAL_TYPE (KzResultList, kz_result_list, KZ, RESULT_LIST, GObject)

KzResultList *kz_result_list_new (KzStore *store, const char *game);
const GPtrArray *kz_result_list_get_models (KzResultList *self);
void kz_result_list_clear (KzResultList *self);
