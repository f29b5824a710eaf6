#pragma once

#include "kz-kept-games.h"
#include "kz-sessions.h"

#define KZ_TYPE_GAME_ITEM (kz_game_item_get_type ())
G_DECLARE_FINAL_TYPE (KzGameItem, kz_game_item, KZ, GAME_ITEM, GObject)

const KzSavedGame *kz_game_item_get_game (KzGameItem *self);
gint64 kz_game_item_get_time (KzGameItem *self);

/* The library's games as a GListModel of KzGameItem, newest first. It holds the first few, and
 * more when asked.
 *
 * Properties: opponents (GStrv), all that the library has; n-deleted, the games that can be brought
 * back; problem, why the library cannot be read, or NULL; empty, if it has no such game.
 *
 * Signals: exported (GBytes *archive); imported (const char *report); failed (const char *cause),
 * in place of either. */
#define KZ_TYPE_GAME_LIST (kz_game_list_get_type ())
G_DECLARE_FINAL_TYPE (KzGameList, kz_game_list, KZ, GAME_LIST, GObject)

KzGameList *kz_game_list_new (KzSessions *sessions);
void kz_game_list_set_filter (KzGameList *self, KzGameFilter filter);
void kz_game_list_fetch_more (KzGameList *self);
void kz_game_list_delete (KzGameList *self, KzGameItem *item);
void kz_game_list_undo (KzGameList *self);
void kz_game_list_export (KzGameList *self);
void kz_game_list_import (KzGameList *self, GBytes *archive);
