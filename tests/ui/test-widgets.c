/* What cannot be seen or done from outside: frames of an animation, touch, and freed widgets. */

#include "common/kz-compat.h"
#include "kz-games.h"
#include "kz-paths.h"
#include "kz-test.h"
#include "stone-page.h"

typedef struct {
  KzSessions *sessions;
  GtkWindow *window;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GSettings) settings = kz_settings_new ();

  fixture->sessions = kz_sessions_new (kz_test_folder (), settings, 0);
  fixture->window =
      g_object_new (GTK_TYPE_WINDOW, "default-width", 900, "default-height", 700, NULL);
  gtk_window_present (fixture->window);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gtk_window_destroy (fixture->window);
  kz_sessions_free (fixture->sessions);
}

/* A page follows a change before the player's next event. */
static void
settle (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static gpointer
show_page (Fixture *fixture, const char *game)
{
  GtkWidget *page = GTK_WIDGET ((kz_games_find (game) ? kz_games_find (game) : &kz_lessons_info)
                                    ->new_page (game, fixture->sessions));

  gtk_window_set_child (fixture->window, page);
  RUN_UNTIL (gtk_widget_get_width (page) > 0);
  return page;
}

/* Returns a page on which 31@3,5 makes a chain of two. */
static KzStonePage *
show_chain (Fixture *fixture)
{
  KzStonePage *page = show_page (fixture, "kazuhasami");
  g_auto (GStrv) moves = g_strsplit ("11@3,3 20@3,4 1@2,2 30@4,4 41@5,4 64@1,1", " ", -1);

  g_action_group_activate_action (kz_page_get_actions (KZ_PAGE (page)), "reset", NULL);
  for (int i = 0; moves[i]; i++)
    g_assert_true (kz_game_play (game_of (page), kz_test_move (moves[i]), NULL, NULL));
  settle ();
  return page;
}

static void
log_step (KzAnimator *animator, int step, GString *log)
{
  KzScene scene;

  kz_animator_fill_scene (animator, &scene);
  if (step > 0)
    g_string_append_printf (log, "step %d shows %d white; ", step,
                            kz_position_count (&scene.position, KZ_WHITE));
}

static void
test_chain (Fixture *fixture, gconstpointer animated)
{
  g_autoptr (GString) log = g_string_new (NULL);
  KzStonePage *page;
  KzAnimator *animator;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animated != NULL, NULL);
  page = show_chain (fixture);
  animator = kz_board_get_animator (board_of (page));
  g_signal_connect (animator, "step-shown", G_CALLBACK (log_step), log);
  g_assert_true (kz_game_play (game_of (page), kz_test_move ("31@3,5"), NULL, NULL));
  g_assert_cmpint (kz_animator_is_busy (animator), ==, animated != NULL);
  RUN_UNTIL (!kz_animator_is_busy (animator));
  g_assert_cmpstr (log->str, ==,
                   animated ? "step 1 shows 5 white; step 2 shows 6 white; "
                            : "step 1 shows 6 white; step 2 shows 6 white; ");
  g_signal_handlers_disconnect_by_data (animator, log);

  kz_match_step (match_of (page), -1);
  g_assert_true (kz_game_play (game_of (page), kz_test_move ("31@3,5"), NULL, NULL));
  kz_match_step (match_of (page), -1);
  g_assert_false (kz_animator_is_busy (animator));
}

static void
log_count (GtkLabel *score, GParamSpec *pspec, GString *log)
{
  g_autofree char *entry = g_strdup_printf ("count %s; ", gtk_label_get_text (score));

  if (!strstr (log->str, entry))
    g_string_append (log, entry);
}

static void
test_count_follows (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GString) log = g_string_new (NULL);
  KzStonePage *page;
  KzAnimator *animator;
  GObject *white;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  page = show_chain (fixture);
  animator = kz_board_get_animator (board_of (page));
  white = gtk_widget_get_template_child (GTK_WIDGET (page), KZ_TYPE_STONE_PAGE, "white_card");
  white = G_OBJECT (gtk_widget_get_first_child (GTK_WIDGET (white)));
  g_signal_connect (animator, "step-shown", G_CALLBACK (log_step), log);
  g_signal_connect (white, "notify::label", G_CALLBACK (log_count), log);
  g_assert_true (kz_game_play (game_of (page), kz_test_move ("31@3,5"), NULL, NULL));
  RUN_UNTIL (!kz_animator_is_busy (animator));
  g_assert_cmpstr (log->str, ==,
                   "count 4; step 1 shows 5 white; count 5; step 2 shows 6 white; count 6; ");
  g_signal_handlers_disconnect_by_data (animator, log);
  g_signal_handlers_disconnect_by_data (white, log);
}

static void
type_digit (KzStonePage *page, int digit)
{
  g_action_group_activate_action (kz_page_get_actions (KZ_PAGE (page)), "type-digit",
                                  g_variant_new_int32 (digit));
}

static void
tap (KzStonePage *page, int cell)
{
  settle ();
  kz_grid_view_activate (kz_board_get_grid (board_of (page)), cell, TRUE);
  settle ();
}

static void
test_first_tap_only_looks (Fixture *fixture, gconstpointer data)
{
  KzStonePage *page = show_chain (fixture);

  type_digit (page, 3);
  type_digit (page, 1);
  tap (page, KZ_CELL (3, 5));
  g_assert_cmpint (kz_game_get_record (game_of (page))->n_moves, ==, 6);
  g_assert_cmpstr (kz_board_controller_get_caption (kz_stone_page_get_controller (page)), ==,
                   "Turns 2 stones  ·  11 < 20 < 31  ·  Chain 2: 20 < 30 < 41");
  tap (page, KZ_CELL (3, 5));
  g_assert_cmpint (kz_game_get_record (game_of (page))->n_moves, ==, 7);

  g_settings_set_boolean (kz_sessions_get_settings (fixture->sessions), "show-aids", FALSE);
  tap (page, KZ_CELL (3, 6));
  g_assert_cmpint (kz_game_get_record (game_of (page))->n_moves, ==, 8);
  g_settings_reset (kz_sessions_get_settings (fixture->sessions), "show-aids");
}

static void
count_down (gpointer alive, GObject *gone)
{
  --*(int *) alive;
}

static void
watch_widgets (GtkWidget *widget, int *alive)
{
  ++*alive;
  g_object_weak_ref (G_OBJECT (widget), count_down, alive);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child)) {
    if (!GTK_IS_DROP_DOWN (child))
      watch_widgets (child, alive);
  }
}

/* LeakSanitizer does not see leaked widgets. */
static void
test_page_is_freed (Fixture *fixture, gconstpointer game)
{
  GtkWidget *page = show_page (fixture, game);
  int alive = 0;

  if (KZ_IS_STONE_PAGE (page)) {
    KzStonePage *stones = KZ_STONE_PAGE (page);
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);

    kz_game_play (game_of (stones),
                  kz_rules_random_move (kz_game_get_rules (game_of (stones)),
                                        kz_game_get_position (game_of (stones)), rand),
                  NULL, NULL);
    kz_viewer_start_review (kz_session_get_viewer (kz_stone_page_get_session (stones)));
    settle ();
  }
  watch_widgets (page, &alive);
  gtk_window_set_focus (fixture->window, NULL);
  gtk_window_set_child (fixture->window, NULL);
  settle ();
  g_assert_cmpint (alive, ==, 0);
}

int
main (int argc, char **argv)
{
  static const char *const games[] = { "kazuhasami",  "reversi", "concentration",
                                       "minesweeper", "lessons", "puzzles" };

  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GTK_A11Y", "none", TRUE);
  g_test_init (&argc, &argv, NULL);
  kz_prepare_toolkit ();
  kz_start_toolkit ();
  adw_init ();
  g_test_add ("/widgets/chain/count", Fixture, NULL, set_up, test_count_follows, tear_down);
  g_test_add ("/widgets/chain/animated", Fixture, "yes", set_up, test_chain, tear_down);
  g_test_add ("/widgets/chain/reduced-motion", Fixture, NULL, set_up, test_chain, tear_down);
  g_test_add ("/widgets/first-tap-only-looks", Fixture, NULL, set_up, test_first_tap_only_looks,
              tear_down);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autofree char *name = g_strconcat ("/widgets/page-is-freed/", games[i], NULL);

    g_test_add (name, Fixture, games[i], set_up, test_page_is_freed, tear_down);
  }
  return g_test_run ();
}
