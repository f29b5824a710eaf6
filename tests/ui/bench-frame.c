/* Times the real page's frames during long chains, in a window of 1920×1080. */

#include "common/kz-compat.h"
#include "kz-games.h"
#include "kz-paths.h"
#include "kz-test.h"
#include "stone-page.h"

#define HEADER_HEIGHT 47
#define CHAINS 6
#define LEAST_STEPS 3

typedef struct {
  gint64 started;
  GArray *times;
} Stopwatch;

static void
start (Stopwatch *watch)
{
  watch->started = g_get_monotonic_time ();
}

static void
stop (Stopwatch *watch)
{
  double milliseconds = (g_get_monotonic_time () - watch->started) / 1000.0;

  g_array_append_val (watch->times, milliseconds);
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(double *) a > *(double *) b) - (*(double *) a < *(double *) b);
}

/* Plays at random until a late move makes a long chain, and returns that move unplayed. */
static KzMove
reach_long_chain (KzGame *game, GRand *rand)
{
  for (;;) {
    KzPosition position = *kz_game_get_position (game);
    KzMove move = kz_rules_random_move (&kz_rules_line, &position, rand);
    KzChain chain;

    kz_rules_line.apply (&position, move, &chain);
    if (chain.n_steps >= LEAST_STEPS && kz_game_get_record (game)->n_played > 48)
      return move;
    if (kz_rules_is_over (&kz_rules_line, &position))
      kz_game_seek (game, 0);
    else
      kz_game_play (game, move, NULL, NULL);
  }
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Stopwatch watch = { 0, g_array_new (FALSE, FALSE, sizeof (double)) };
  g_autoptr (GtkCssProvider) style = NULL;
  KzSessions *sessions;
  KzStonePage *page;
  KzAnimator *animator;
  GtkWindow *window;
  GdkFrameClock *clock;

  kz_prepare_toolkit ();
  kz_start_toolkit ();
  adw_init ();
  kz_set_up_text ();
  gtk_css_provider_load_from_resource (style = gtk_css_provider_new (), KZ_RESOURCES "/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  sessions = kz_sessions_new (g_get_user_data_dir (), kz_settings_new (), 0);
  page = KZ_STONE_PAGE (kz_stone_page_new ("kazuhasami", sessions));
  animator = kz_board_get_animator (board_of (page));
  window = g_object_new (GTK_TYPE_WINDOW, "child", page, "default-width", 1920, "default-height",
                         1080 - HEADER_HEIGHT, NULL);
  gtk_window_present (window);
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  /* The window's own first frame is no part of a chain. */
  RUN_UNTIL (gtk_widget_get_width (GTK_WIDGET (board_of (page))) > 0);

  for (int i = 0; i < CHAINS; i++) {
    KzMove move = reach_long_chain (game_of (page), rand);

    RUN_UNTIL (!kz_animator_is_busy (animator));
    g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (start), &watch);
    g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (stop), &watch);
    kz_game_play (game_of (page), move, NULL, NULL);
    RUN_UNTIL (!kz_animator_is_busy (animator));
    g_signal_handlers_disconnect_by_data (clock, &watch);
    kz_game_seek (game_of (page), 0);
  }
  g_array_sort (watch.times, compare);
  g_print ("board of %d px, %u frames: median %.2f ms, 95th percentile %.2f ms, "
           "slowest %.2f ms\n",
           gtk_widget_get_width (GTK_WIDGET (board_of (page))), watch.times->len,
           g_array_index (watch.times, double, watch.times->len / 2),
           g_array_index (watch.times, double, watch.times->len * 95 / 100),
           g_array_index (watch.times, double, watch.times->len - 1));
  g_array_unref (watch.times);
  return 0;
}
