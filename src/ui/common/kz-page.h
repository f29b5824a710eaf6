#pragma once

#include "kz-notice.h"
#include "kz-sessions.h"

/* One game in the window: a status line, a board and its controls, and the "game." actions that the
 * window offers while the page is shown.
 *
 * Properties: status; result, whether the status tells how the game ended; subtitle, for the header
 * bar; menu, the page's own part of the main menu.
 * Emits seen-changed (): see kz_page_is_seen (). */
#define KZ_TYPE_PAGE (kz_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (KzPage, kz_page, KZ, PAGE, GtkBox)

struct _KzPageClass {
  GtkBoxClass parent_class;

  /* Brings the menu up to date before it is shown. Returns whether that changed it. */
  gboolean (*prepare_menu) (KzPage *self);
};

void kz_page_set_board (KzPage *self, gpointer board);
gboolean kz_page_is_seen (KzPage *self);
void kz_page_add_actions (KzPage *self, const GActionEntry *entries, int n_entries, gpointer data);
void kz_page_set_action_state (KzPage *self, const char *action, GVariant *state);
void kz_page_enable_action (KzPage *self, const char *action, gboolean enabled);
GActionGroup *kz_page_get_actions (KzPage *self);
KzNotice *kz_page_get_notice (KzPage *self);
void kz_page_set_status (KzPage *self, const char *text);
void kz_page_speak (KzPage *self);
void kz_page_say (KzPage *self, const char *text);
void kz_page_tell_of_reset (KzPage *self, gboolean can_go_back);
void kz_page_tell_of_going_back (KzPage *self);
void kz_page_tell_of_next_game (KzPage *self);
