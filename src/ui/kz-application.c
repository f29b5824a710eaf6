#include "kz-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "dialogs/kz-quit.h"
#include "dialogs/kz-shortcuts.h"
#include "kz-folder.h"
#include "kz-games.h"
#include "kz-paths.h"
#include "kz-window.h"
#include "kz-worker.h"

#define EXIT_BAD_USAGE 2
#define COMPUTER_PAUSE_MS 600

struct _KzApplication {
  AdwApplication parent_instance;

  KzSessions *sessions;
  KzWindow *window; /* weak */
  guint terminate_source;
  GCancellable *preloading;

  /* From --white and --black, until the activation or the file that follows them. */
  const KzRules *seated_game;
  KzSeat seats[2];
};

G_DEFINE_FINAL_TYPE (KzApplication, kz_application, ADW_TYPE_APPLICATION)

static void
destroy_windows (gpointer unused)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  /* A dialog must not point at its freed parent. */
  for (GList *each = gtk_application_get_windows (application); each; each = each->next)
    gtk_window_set_transient_for (each->data, NULL);
  while (gtk_application_get_windows (application))
    gtk_window_destroy (gtk_application_get_windows (application)->data);
}

/* Not at once, since a dialog or a menu may still be handling the press that quits. */
static void
end_soon (gpointer unused)
{
  g_idle_add_once (destroy_windows, NULL);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzApplication *self = data;

  if (self->window)
    kz_quit_when_saved (GTK_WIDGET (self->window), kz_sessions_get_store (self->sessions),
                        end_soon);
}

static gboolean
on_terminated (gpointer self)
{
  end_soon (self);
  return G_SOURCE_CONTINUE;
}

static gboolean
on_close_request (KzApplication *self)
{
  quit (NULL, NULL, self);
  return GDK_EVENT_STOP;
}

static gboolean
find_seat (const KzRules *rules, const char *id, KzSeat *seat)
{
  return kz_seat_parse (id, seat) && kz_seat_fits (*seat, rules);
}

/* Takes a game, White's seat and Black's. */
static void
reserve_seats (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KzApplication *self = data;
  const char *game, *white, *black;
  const KzRules *rules;

  g_variant_get (parameter, "(&s&s&s)", &game, &white, &black);
  rules = kz_rules_find (game, NULL);
  self->seated_game = rules && find_seat (rules, white, &self->seats[KZ_WHITE]) &&
                              find_seat (rules, black, &self->seats[KZ_BLACK])
                          ? rules
                          : NULL;
}

/* The settings may not tell of a game that was chosen already, though its page may be left. */
static void
choose_game (GSimpleAction *action, GVariant *game, gpointer data)
{
  KzApplication *self = data;

  if (!kz_games_find (g_variant_get_string (game, NULL)))
    return;
  g_settings_set_value (kz_sessions_get_settings (self->sessions), "game", game);
  if (self->window)
    kz_window_show_chosen_game (self->window);
}

static void
follow_game (KzApplication *self)
{
  g_autoptr (GVariant) game =
      g_settings_get_value (kz_sessions_get_settings (self->sessions), "game");

  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "game")), game);
}

static void
read_icon_theme (gpointer theme, GCancellable *cancellable, GError **error)
{
  gtk_icon_theme_has_icon (theme, KZ_APP_ID);
}

/* GTK reads the icon theme on a thread, but drops it when libadwaita and the application add their
 * icons. This reads it again while the window is built. */
static void
preload_icons (KzApplication *self)
{
  kz_work_start (&self->preloading, (KzWork){ read_icon_theme, gtk_icon_theme_get_for_display (
                                                                   gdk_display_get_default ()) });
}

static void
kz_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit },
                                          { "game", NULL, "s", "'kazuhasami'", choose_game },
                                          { "reserve-seats", reserve_seats, "(sss)" } };
  KzApplication *self = KZ_APPLICATION (application);
  g_autofree char *folder = kz_data_folder ();
  g_autoptr (GSettings) settings = kz_settings_new ();

  kz_start_toolkit ();
  G_APPLICATION_CLASS (kz_application_parent_class)->startup (application);
  preload_icons (self);
  kz_set_up_text ();
  g_set_application_name (_ ("Kazuhasami"));
  gtk_window_set_default_icon_name (KZ_APP_ID);

  self->sessions = kz_sessions_new (folder, settings, COMPUTER_PAUSE_MS);
  self->terminate_source = g_unix_signal_add (SIGTERM, on_terminated, self);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (kz_sessions_get_settings (self->sessions), "changed::game",
                           G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
  follow_game (self);
  kz_shortcuts_install (GTK_APPLICATION (self));
}

static void
kz_application_shutdown (GApplication *application)
{
  KzApplication *self = KZ_APPLICATION (application);

  /* The window must be gone from the screen while the library is copied. */
  gdk_display_flush (gdk_display_get_default ());
  g_clear_handle_id (&self->terminate_source, g_source_remove);
  kz_cancel (&self->preloading);
  g_settings_sync ();
  g_clear_weak_pointer (&self->window);
  g_clear_pointer (&self->sessions, kz_sessions_free);
  G_APPLICATION_CLASS (kz_application_parent_class)->shutdown (application);
}

static void
present_window (KzApplication *self)
{
  if (!self->window) {
    g_set_weak_pointer (&self->window, kz_window_new (GTK_APPLICATION (self), self->sessions));
    g_signal_connect_swapped (self->window, "close-request", G_CALLBACK (on_close_request), self);
  }
  gtk_window_present (GTK_WINDOW (self->window));
}

static void
kz_application_activate (GApplication *application)
{
  KzApplication *self = KZ_APPLICATION (application);

  present_window (self);
  if (self->seated_game)
    kz_window_start_game (self->window, self->seated_game->game, self->seats);
  self->seated_game = NULL;
}

/* There is one board, so of several files only the first is opened. */
static void
kz_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  KzApplication *self = KZ_APPLICATION (application);

  present_window (self);
  kz_window_open_file (self->window, files[0], self->seated_game ? self->seats : NULL);
  self->seated_game = NULL;
}

static gboolean
check_seat (const char *game, const char *seat)
{
  const KzRules *rules = kz_rules_find (game, NULL);
  g_autoptr (GString) list = g_string_new (NULL);
  KzSeat found;

  if (!rules) {
    g_printerr ("%s\n", _ ("Only kazuhasami and reversi take --white and --black"));
    return FALSE;
  }
  if (find_seat (rules, seat, &found))
    return TRUE;
  g_string_printf (list, "%s … %s", kz_rank_id (1), kz_rank_id (KZ_TOP_RANK));
  for (KzSeat each = { 0 }; each.kind < KZ_N_SEAT_KINDS; each.kind++) {
    if (each.kind != KZ_SEAT_COMPUTER && kz_seat_fits (each, rules))
      g_string_append_printf (list, ", %s", kz_seat_id (each));
  }
  g_printerr (_ ("Unknown seat “%s”: use one of %s\n"), seat, list->str);
  return FALSE;
}

static gboolean
check_pair (const char *white, const char *black)
{
  const char *const seats[] = { white, black, NULL };

  if (!g_strv_contains (seats, "friend") || g_strv_contains (seats, "person"))
    return TRUE;
  g_printerr ("%s\n", _ ("A friend can play only a person"));
  return FALSE;
}

static int
kz_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  const char *game = "kazuhasami", *white = "person", *black = "person";
  gboolean has_game = g_variant_dict_lookup (options, "game", "&s", &game);
  gboolean has_white = g_variant_dict_lookup (options, "white", "&s", &white);
  gboolean has_seats = g_variant_dict_lookup (options, "black", "&s", &black) || has_white;

  if (g_variant_dict_contains (options, "version")) {
    g_print ("kazuhasami %s\n", KZ_VERSION);
    return EXIT_SUCCESS;
  }
  if (!kz_games_find (game)) {
    g_printerr (_ ("Unknown game “%s”: use kazuhasami, reversi, concentration or minesweeper\n"),
                game);
    return EXIT_BAD_USAGE;
  }
  if (has_seats &&
      !(check_seat (game, white) && check_seat (game, black) && check_pair (white, black)))
    return EXIT_BAD_USAGE;
  /* An action also reaches a window that is open already. */
  if (has_game && g_application_register (application, NULL, NULL))
    g_action_group_activate_action (G_ACTION_GROUP (application), "game",
                                    g_variant_new_string (game));
  if (has_seats && g_application_register (application, NULL, NULL))
    g_action_group_activate_action (G_ACTION_GROUP (application), "reserve-seats",
                                    g_variant_new ("(sss)", game, white, black));
  return -1;
}

static void
kz_application_class_init (KzApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = kz_application_startup;
  application_class->shutdown = kz_application_shutdown;
  application_class->activate = kz_application_activate;
  application_class->open = kz_application_open;
  application_class->handle_local_options = kz_application_handle_local_options;
}

static void
kz_application_init (KzApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_add_main_option (application, "game", 0, 0, G_OPTION_ARG_STRING,
                                 _ ("Show kazuhasami, reversi, concentration or minesweeper"),
                                 _ ("GAME"));
  g_application_add_main_option (application, "white", 0, 0, G_OPTION_ARG_STRING,
                                 _ ("Start a new game with this player as White"), _ ("SEAT"));
  g_application_add_main_option (application, "black", 0, 0, G_OPTION_ARG_STRING,
                                 _ ("Start a new game with this player as Black"), _ ("SEAT"));
  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  g_application_set_option_context_parameter_string (application, _ ("[FILE | INVITATION]"));
}

KzApplication *
kz_application_new (void)
{
  return g_object_new (KZ_TYPE_APPLICATION, "application-id", KZ_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "resource-base-path", KZ_RESOURCES, NULL);
}
