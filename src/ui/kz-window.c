#include "kz-window.h"

#include <glib/gi18n.h>
#include <string.h>

#include "common/kz-button.h"
#include "common/kz-clipboard.h"
#include "common/kz-compat.h"
#include "dialogs/kz-help.h"
#include "dialogs/kz-preferences.h"
#include "dialogs/kz-shortcuts.h"
#include "friend/kz-friend-window.h"
#include "kz-exporter.h"
#include "kz-games.h"
#include "library/kz-files.h"
#include "library/kz-games-view.h"
#include "library/kz-statistics-view.h"

#include "play/kz-stone-page.h"

#define ROOM_FOR_WORDS 560

struct _KzWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *game_title;
  GtkWidget *new_game;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu, *plain_page_menu;
  GBinding *subtitle;
  guint width_source, focus_source;
  gulong popover_hook;
  KzNotice *failure, *trouble;
  GtkBox *stage;

  GHashTable *pages; /* by game */

  KzSessions *sessions;
  const KzGameInfo *game, *menu_game;
  KzSeat seats[2]; /* for the file that is being opened, if it was given any */
};

G_DEFINE_FINAL_TYPE (KzWindow, kz_window, ADW_TYPE_APPLICATION_WINDOW)

static KzPage *
get_page (gpointer window)
{
  KzWindow *self = window;

  return KZ_PAGE (g_hash_table_lookup (self->pages, self->game));
}

/* A page is made when it is first needed. */
static GtkWidget *
ensure_page (KzWindow *self, const KzGameInfo *game)
{
  GtkWidget *page = g_hash_table_lookup (self->pages, game);

  if (!page) {
    page = GTK_WIDGET (game->new_page (game->id, self->sessions));
    kz_friend_window_prepare_page (KZ_PAGE (page));
    g_hash_table_insert (self->pages, (gpointer) game, page);
    gtk_widget_set_visible (page, FALSE);
    gtk_box_append (self->stage, page);
  }
  return page;
}

static void
append_sections (GMenu *menu, GMenuModel *sections)
{
  for (int i = 0; i < g_menu_model_get_n_items (sections); i++) {
    g_autoptr (GMenuItem) section = g_menu_item_new_from_model (sections, i);

    g_menu_append_item (menu, section);
  }
}

/* Made anew when it is another, since GTK cannot take a submenu out of a menu that it has built. */
static void
fill_main_menu (GtkMenuButton *button, gpointer data)
{
  KzWindow *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenuModel) own = NULL;

  if (!KZ_PAGE_GET_CLASS (get_page (self))->prepare_menu (get_page (self)) &&
      self->menu_game == self->game)
    return;
  self->menu_game = self->game;
  g_object_get (get_page (self), "menu", &own, NULL);
  append_sections (menu, own ? own : self->plain_page_menu);
  append_sections (menu, self->main_menu);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_in_header (KzWindow *self, GtkWidget *page)
{
  adw_window_title_set_title (self->game_title, _ (self->game->title));
  g_clear_pointer (&self->subtitle, g_binding_unbind);
  self->subtitle = g_object_bind_property (page, "subtitle", self->game_title, "subtitle",
                                           G_BINDING_SYNC_CREATE);
}

static void
enable_action (KzWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

/* The other pages are made invisible, since screen readers would find them in a GtkStack. */
static void
show_page (KzWindow *self, const KzGameInfo *game)
{
  GtkWidget *page;

  if (self->game == game)
    return;
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  if (self->game)
    gtk_widget_set_visible (GTK_WIDGET (get_page (self)), FALSE);
  self->game = game;
  kz_announce_state (GTK_WIDGET (self), "game", _ (game->title));
  page = ensure_page (self, self->game);
  gtk_widget_set_visible (page, TRUE);
  show_in_header (self, page);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", kz_page_get_actions (KZ_PAGE (page)));
  enable_action (self, "save-as", KZ_IS_STONE_PAGE (page));
  enable_action (self, "export", g_str_equal (game->id, kz_rules_reversi.game));
  gtk_widget_grab_focus (page);
}

static const KzGameInfo *
get_chosen_game (KzWindow *self)
{
  g_autofree char *id = g_settings_get_string (kz_sessions_get_settings (self->sessions), "game");

  return kz_games_find (id);
}

/* Leaves the lessons or the puzzles, too. */
void
kz_window_show_chosen_game (KzWindow *self)
{
  show_page (self, get_chosen_game (self));
}

static KzSession *
show_stone_game (gpointer window, const char *game)
{
  KzWindow *self = window;

  show_page (self, kz_games_find (game));
  g_settings_set_string (kz_sessions_get_settings (self->sessions), "game", game);
  return kz_sessions_get (self->sessions, game);
}

/* `game` is a stone game that has these seats. */
void
kz_window_start_game (KzWindow *self, const char *game, const KzSeat seats[2])
{
  show_stone_game (self, game);
  kz_starter_start (kz_sessions_get_starter (self->sessions, game),
                    (KzPlan){ kz_choose_rules (game, kz_sessions_get_settings (self->sessions)),
                              { seats[KZ_WHITE], seats[KZ_BLACK] } });
}

static void
open_kept_game (KzWindow *self, const KzSavedGame *game, gboolean to_review)
{
  KzSession *session = show_stone_game (self, game->tree->current.rules->game);

  kz_session_open (session, game);
  if (to_review)
    kz_viewer_start_review (kz_session_get_viewer (session));
}

static void
open_entry (KzWindow *self, const KzEntry *entry, const char *failure, KzOpening opening)
{
  g_autoptr (GError) error = NULL;

  if (!entry || !kz_session_open_entry (show_stone_game (self, entry->record.rules->game), entry,
                                        opening, &error))
    kz_notice_show (kz_page_get_notice (get_page (self)), KZ_NOTICE_PROBLEM,
                    _ ("The game could not be opened. %s"), error ? error->message : failure);
}

static void
on_opened (gpointer self, const KzEntry *entry, const char *failure)
{
  open_entry (self, entry, failure, (KzOpening){ 0 });
}

static void
on_pasted (gpointer self, const KzEntry *entry, const char *failure)
{
  open_entry (self, entry, failure, (KzOpening){ .may_continue = TRUE });
}

static void
on_opened_with_seats (gpointer data, const KzEntry *entry, const char *failure)
{
  KzWindow *self = data;

  for (KzColor color = KZ_WHITE; entry && color <= KZ_BLACK; color++) {
    if (!kz_seat_fits (self->seats[color], entry->record.rules)) {
      on_opened (self, NULL, _ ("An AI can play only Kazuhasami"));
      return;
    }
  }
  open_entry (
      self, entry, failure,
      (KzOpening){ .has_seats = TRUE, .seats = { self->seats[KZ_WHITE], self->seats[KZ_BLACK] } });
}

/* `seats`, unless NULL, replace the game's own.  */
void
kz_window_open_file (KzWindow *self, GFile *file, const KzSeat seats[2])
{
  g_autofree char *uri = g_file_get_uri (file);

  if (g_file_has_uri_scheme (file, KZ_LINK_SCHEME)) {
    g_autofree char *link = kz_friend_link_find (uri, strlen (uri));

    gtk_widget_activate_action (GTK_WIDGET (self), "win.open-link", "s", link ? link : "");
    return;
  }
  if (seats)
    memcpy (self->seats, seats, sizeof self->seats);
  kz_files_open (GTK_WINDOW (self), file, seats ? on_opened_with_seats : on_opened);
}

static void
on_saved (gpointer self, gboolean saved, const char *failure)
{
  if (saved)
    kz_page_say (get_page (self), _ ("Game saved"));
  else if (failure)
    kz_notice_show (kz_page_get_notice (get_page (self)), KZ_NOTICE_PROBLEM, "%s", failure);
}

static void
on_trouble (KzWindow *self, const char *message)
{
  const char *earlier = kz_notice_get_text (self->trouble);

  kz_notice_show (self->trouble, KZ_NOTICE_PROBLEM, "%s%s%s", earlier, *earlier ? "\n" : "",
                  message);
}

static void
show_failure (KzWindow *self)
{
  const char *cause =
      kz_file_queue_get_failure (kz_store_get_files (kz_sessions_get_store (self->sessions)));

  if (!cause)
    kz_notice_dismiss (self->failure);
  else if (!*kz_notice_get_text (self->failure))
    kz_notice_show (self->failure, KZ_NOTICE_FAULT,
                    _ ("Games cannot be saved. You can play on while this is tried again. %s"),
                    cause);
}

static gboolean
on_drop (KzWindow *self, const GValue *value)
{
  const char *text;

  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST)) {
    GSList *files = g_value_get_boxed (value);

    if (files)
      kz_window_open_file (self, files->data, NULL);
    return files != NULL;
  }
  text = g_value_get_string (value);
  if (text && kz_open_friend_link (GTK_WIDGET (self), text, strlen (text)))
    return TRUE;
  /* As bytes, since the text is not yet checked. */
  return text && gtk_widget_activate_action_variant (
                     GTK_WIDGET (self), "game.drop-text",
                     g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, text, strlen (text), 1));
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kz_files_choose_and_open (self, on_opened);
}

static void
open_text (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GBytes) text = g_variant_get_data_as_bytes (parameter);

  kz_files_open_text (self, text, on_pasted);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  KzSession *session = kz_stone_page_get_session (KZ_STONE_PAGE (get_page (self)));
  g_autoptr (KzSavedGame) game = kz_match_save (kz_session_get_match (session));

  kz_files_choose_and_save (self, game, on_saved);
}

static void
export_game (GSimpleAction *action, GVariant *suffix, gpointer data)
{
  KzWindow *self = data;
  g_autofree char *name =
      g_settings_get_string (kz_sessions_get_settings (self->sessions), "player-name");
  g_autoptr (GVariant) with_grades =
      g_action_group_get_action_state (kz_page_get_actions (get_page (self)), "export-grades");
  KzExportFormat format;

  if (kz_export_find (g_variant_get_string (suffix, NULL), &format))
    kz_files_choose_and_export (
        data,
        kz_export_session (kz_sessions_get (self->sessions, kz_rules_reversi.game), format, name,
                           g_variant_get_boolean (with_grades)),
        kz_export_suffix (format), on_saved);
}

static void
show_games (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *view = kz_games_view_new (KZ_WINDOW (self)->sessions);

  g_signal_connect_object (view, "chosen", G_CALLBACK (open_kept_game), self, G_CONNECT_SWAPPED);
  kz_dialog_present (kz_dialog_new (_ ("Games"), view, 560, 640), self);
}

static void
show_statistics (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzWindow *self = data;

  kz_dialog_present (kz_dialog_new (_ ("Statistics"),
                                    kz_statistics_view_new (kz_sessions_get_store (self->sessions),
                                                            get_chosen_game (self)),
                                    520, 600),
                     data);
}

static void
learn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_page (self, &kz_lessons_info);
}

static void
show_puzzles (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_page (self, &kz_puzzles_info);
}

static void
practise (GSimpleAction *action, GVariant *set, gpointer self)
{
  if (g_variant_get_int32 (set) < 0 || g_variant_get_int32 (set) >= KZ_N_SETS)
    return;
  kz_practice_choose_set (kz_sessions_get_practice (KZ_WINDOW (self)->sessions),
                          g_variant_get_int32 (set));
  show_page (self, &kz_puzzles_info);
}

static void
explore_puzzle (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (KzSavedGame) game =
      kz_practice_dup_game (kz_sessions_get_practice (KZ_WINDOW (self)->sessions));
  KzReview *review;

  if (!game)
    return;
  open_kept_game (self, game, TRUE);
  review = kz_viewer_get_review (
      kz_session_get_viewer (kz_sessions_get (KZ_WINDOW (self)->sessions, kz_rules_line.game)));
  if (review)
    kz_review_go_to (review, game->details.n_dealt);
}

static void
leave (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kz_window_show_chosen_game (self);
}

/* As White, under the rule that the lessons teach, and at the rank that New Game would match. */
static void
start_first_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_stone_game (self, kz_rules_line.game);
  kz_starter_start (kz_sessions_get_starter (KZ_WINDOW (self)->sessions, kz_rules_line.game),
                    (KzPlan){ &kz_rules_line, { { KZ_SEAT_PERSON }, { KZ_SEAT_COMPUTER } } });
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kz_dialog_present (
      kz_dialog_new (_ ("Preferences"),
                     kz_preferences_new (kz_sessions_get_settings (KZ_WINDOW (self)->sessions)),
                     600, 620),
      self);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kz_dialog_present (kz_dialog_new (_ ("Keyboard Shortcuts"), kz_shortcuts_view_new (), 520, 640),
                     self);
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kz_dialog_present (
      kz_dialog_new (_ ("How to Play"), kz_help_new (KZ_WINDOW (self)->game->help), 560, 680),
      self);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kz_show_about (
      self, "application-name", _ ("Kazuhasami"), "application-icon", KZ_APP_ID, "version",
      KZ_VERSION, "developer-name", _ ("The Kazuhasami contributors"), "license-type",
      GTK_LICENSE_GPL_3_0, "comments",
      _ ("Kazuhasami is derived from the browser game 数挟みオセロ, published on 小説家になろう. Its author allows derived works and keeps the copyright of the original."),
      NULL);
}

/* A menu that closes leaves the focus on its button, or on an item that is gone. */
static void
return_focus (gpointer data)
{
  KzWindow *self = data;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *button = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON) : NULL;
  GtkPopover *menu = button ? gtk_menu_button_get_popover (GTK_MENU_BUTTON (button)) : NULL;

  self->focus_source = 0;
  if (!focus || (menu && !gtk_widget_get_visible (GTK_WIDGET (menu)) && !kz_is_in_dialog (focus)))
    gtk_widget_grab_focus (GTK_WIDGET (get_page (self)));
}

static gboolean
on_popover_closed (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  KzWindow *self = data;

  if (gtk_widget_get_root (g_value_get_object (values)) == GTK_ROOT (self) && !self->focus_source)
    self->focus_source = g_idle_add_once (return_focus, self);
  return TRUE;
}

static void
follow_width (gpointer data)
{
  KzWindow *self = data;

  self->width_source = 0;
  g_object_set (self->new_game, "compact", gtk_widget_get_width (data) < ROOM_FOR_WORDS, NULL);
}

static void
kz_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KzWindow *self = KZ_WINDOW (widget);
  gboolean compact = gtk_button_get_icon_name (GTK_BUTTON (self->new_game)) != NULL;

  GTK_WIDGET_CLASS (kz_window_parent_class)->size_allocate (widget, width, height, baseline);
  if (compact != (gtk_widget_get_width (widget) < ROOM_FOR_WORDS) && !self->width_source)
    self->width_source = g_idle_add_once (follow_width, self);
}

static void
kz_window_unmap (GtkWidget *widget)
{
  GSettings *settings = kz_sessions_get_settings (KZ_WINDOW (widget)->sessions);
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (widget)));
  GTK_WIDGET_CLASS (kz_window_parent_class)->unmap (widget);
}

static void
kz_window_dispose (GObject *object)
{
  KzWindow *self = KZ_WINDOW (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", NULL);
  g_clear_handle_id (&self->width_source, g_source_remove);
  g_clear_handle_id (&self->focus_source, g_source_remove);
  if (self->popover_hook)
    g_signal_remove_emission_hook (g_signal_lookup ("closed", GTK_TYPE_POPOVER),
                                   self->popover_hook);
  self->popover_hook = 0;
  g_clear_pointer (&self->pages, g_hash_table_unref);
  G_OBJECT_CLASS (kz_window_parent_class)->dispose (object);
}

static void
kz_window_class_init (KzWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_window_dispose;
  widget_class->size_allocate = kz_window_size_allocate;
  widget_class->unmap = kz_window_unmap;

  g_type_ensure (KZ_TYPE_BUTTON);
  g_type_ensure (KZ_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class, KZ_RESOURCES "/kz-window.ui");
  gtk_widget_class_bind_template_child (widget_class, KzWindow, game_title);
  gtk_widget_class_bind_template_child (widget_class, KzWindow, trouble);
  gtk_widget_class_bind_template_child (widget_class, KzWindow, failure);
  gtk_widget_class_bind_template_child (widget_class, KzWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, KzWindow, new_game);
  gtk_widget_class_bind_template_child (widget_class, KzWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, KzWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, KzWindow, plain_page_menu);
}

static void
kz_window_init (KzWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", open_file },
    { "open-text", open_text, "ay" },
    { "save-as", save_as },
    { "export", export_game, "s" },
    { "learn", learn },
    { "puzzles", show_puzzles },
    { "practise", practise, "i" },
    { "explore-puzzle", explore_puzzle },
    { "leave", leave },
    { "first-game", start_first_game },
    { "games", show_games },
    { "statistics", show_statistics },
    { "preferences", show_preferences },
    { "shortcuts", show_shortcuts },
    { "help", show_help },
    { "about", show_about },
  };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  self->pages = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  gtk_menu_button_set_create_popup_func (self->menu_button, fill_main_menu, self, NULL);
  kz_shortcuts_add_to_window (GTK_WIDGET (self));
  self->popover_hook = g_signal_add_emission_hook (g_signal_lookup ("closed", GTK_TYPE_POPOVER), 0,
                                                   on_popover_closed, self, NULL);

  gtk_drop_target_set_gtypes (drop, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drop), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->stage), GTK_EVENT_CONTROLLER (drop));
}

/* `sessions` must outlive the window. */
KzWindow *
kz_window_new (GtkApplication *application, KzSessions *sessions)
{
  KzWindow *self = g_object_new (KZ_TYPE_WINDOW, "application", application, NULL);
  int width, height;

  self->sessions = sessions;
  g_settings_get (kz_sessions_get_settings (sessions), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (kz_sessions_get_settings (sessions), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  g_signal_connect_object (kz_store_get_files (kz_sessions_get_store (sessions)), "notify::failure",
                           G_CALLBACK (show_failure), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (kz_sessions_get_store (sessions), "trouble", G_CALLBACK (on_trouble),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (kz_sessions_get_settings (sessions), "changed::game",
                           G_CALLBACK (kz_window_show_chosen_game), self, G_CONNECT_SWAPPED);
  kz_window_show_chosen_game (self);
  kz_friend_window_add (GTK_APPLICATION_WINDOW (self), sessions,
                        (KzFriendWindowFuncs){ get_page, show_stone_game });
  if (kz_friends_get_damage (kz_sessions_get_friends (sessions)))
    on_trouble (self, kz_friends_get_damage (kz_sessions_get_friends (sessions)));
  return self;
}
