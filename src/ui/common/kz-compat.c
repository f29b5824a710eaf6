#include "kz-compat.h"

#include <glib/gi18n.h>

#include "kz-widgets.h"

#define HAS_DIALOGS ADW_CHECK_VERSION (1, 5, 0)
#define NO_THEME "Empty"

static void
add_shortcut (GtkEventController *keys, const char *key, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key), gtk_named_action_new (action)));
}

/* A dialog with a header bar, which Escape closes. */
GtkWidget *
kz_dialog_new (const char *title, GtkWidget *content, int width, int height)
{
  GtkWidget *header = adw_header_bar_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWidget *dialog;

  add_shortcut (keys, "<Control>q", "app.quit");
  gtk_widget_add_css_class (header, "flat");
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), header);
  gtk_box_append (GTK_BOX (box), content);
#if HAS_DIALOGS
  dialog = g_object_new (ADW_TYPE_DIALOG, "title", title, "child", box, "content-width", width,
                         "content-height", height, NULL);
#else

  dialog = g_object_new (ADW_TYPE_WINDOW, "title", title, "content", box, "default-width", width,
                         "default-height", height, "modal", TRUE, NULL);
  add_shortcut (keys, "Escape", "window.close");
#endif
  gtk_widget_add_controller (dialog, keys);
  return dialog;
}

void
kz_dialog_present (GtkWidget *dialog, GtkWidget *parent)
{
#if HAS_DIALOGS
  adw_dialog_present (ADW_DIALOG (dialog), parent);
#else
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (dialog), &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (dialog), MIN (width, gtk_widget_get_width (window)),
                               MIN (height, gtk_widget_get_height (window)));
  /* So that the application's shortcuts, such as Quit, work in it. */
  gtk_window_set_application (GTK_WINDOW (dialog),
                              gtk_window_get_application (GTK_WINDOW (window)));
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (window));
  gtk_window_present (GTK_WINDOW (dialog));
#endif
}

/* Closes the dialog that holds the widget `inside`. */
void
kz_dialog_close (GtkWidget *inside)
{
#if HAS_DIALOGS
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (inside, ADW_TYPE_DIALOG)));
#else
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (inside)));
#endif
}

void
kz_show_about (GtkWidget *parent, const char *first_property, ...)
{
#if HAS_DIALOGS
  GType type = ADW_TYPE_ABOUT_DIALOG;
#else
  GType type = ADW_TYPE_ABOUT_WINDOW;
#endif
  va_list args;

  va_start (args, first_property);
  kz_dialog_present (GTK_WIDGET (g_object_new_valist (type, first_property, args)), parent);
  va_end (args);
}

/* Asks before something is lost by `verb`. `other_verb` may be NULL. */
void
kz_ask (GtkWidget *parent, const char *heading, const char *body, const char *verb,
        const char *other_verb, KzAnswerFunc answered)
{
#if HAS_DIALOGS
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));

  adw_alert_dialog_add_responses (dialog, "close", _ ("_Cancel"), "confirm", verb,
                                  other_verb ? "other" : NULL, other_verb, NULL);
  adw_alert_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
#else
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (NULL, heading, body));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "confirm", verb,
                                    other_verb ? "other" : NULL, other_verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
#endif
  g_signal_connect_object (dialog, "response", G_CALLBACK (answered), parent, G_CONNECT_SWAPPED);
  kz_dialog_present (GTK_WIDGET (dialog), parent);
}

/* For a widget of the main window, which holds the newer kind of dialog too. */
gboolean
kz_is_in_dialog (GtkWidget *widget)
{
#if HAS_DIALOGS
  return gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG) != NULL;
#else
  return FALSE;
#endif
}

typedef struct {
  GtkWindow *parent;
  KzFileFunc chosen;
  gpointer data;
  gboolean saving;
} FileRequest;

/* Takes `request` and `file`, which is NULL if none was chosen. */
static void
answer (FileRequest *request, GFile *file)
{
  gtk_widget_remove_css_class (GTK_WIDGET (request->parent), KZ_CHOOSING_FILE);
  request->chosen (gtk_widget_get_visible (GTK_WIDGET (request->parent)) ? file : NULL,
                   request->data);
  g_clear_object (&file);
  g_object_unref (request->parent);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  FileRequest *request = data;

  answer (request, (request->saving ? gtk_file_dialog_save_finish : gtk_file_dialog_open_finish) (
                       GTK_FILE_DIALOG (dialog), result, NULL));
}
#else
static void
on_file_chosen (GtkNativeDialog *dialog, int response, FileRequest *request)
{
  answer (request, response == GTK_RESPONSE_ACCEPT
                       ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                       : NULL);
  g_object_unref (dialog);
}
#endif

/* Asks for a file to open or, given `save_name`, to save. Takes `filter`. */
void
kz_choose_file (GtkWindow *parent, const char *title, const char *save_name, GtkFileFilter *filter,
                KzFileFunc chosen, gpointer data)
{
  FileRequest *request = g_new (FileRequest, 1);
  g_autoptr (GtkFileFilter) games = filter;
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  *request = (FileRequest){ g_object_ref (parent), chosen, data, save_name != NULL };
  gtk_widget_add_css_class (GTK_WIDGET (parent), KZ_CHOOSING_FILE);
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileDialog) dialog = NULL;

  g_list_store_append (filters, games);
  g_list_store_append (filters, all);
  dialog = g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "filters", filters, "initial-name",
                         save_name, NULL);
  (save_name ? gtk_file_dialog_save : gtk_file_dialog_open) (dialog, parent, NULL, on_file_chosen,
                                                             request);
#else
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, parent, save_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
      NULL);

  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), games);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), all);
  if (save_name)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), save_name);
  g_signal_connect (dialog, "response", G_CALLBACK (on_file_chosen), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
#endif
}

#if KZ_CAN_ANNOUNCE
#define SPEECH "kz-speech"
#define SPEECH_DELAY_MS 120

typedef struct {
  const char *topic;
  char *text;
} Remark;

static void
remark_free (gpointer remark)
{
  g_free (((Remark *) remark)->text);
  g_free (remark);
}

static gboolean
ends_a_sentence (const GString *text)
{
  return g_unichar_break_type (g_utf8_get_char (g_utf8_prev_char (text->str + text->len))) ==
             G_UNICODE_BREAK_EXCLAMATION ||
         g_str_has_suffix (text->str, ".") || g_str_has_suffix (text->str, "…") ||
         g_str_has_suffix (text->str, "。");
}

/* Each line becomes a sentence, since a synthesiser makes no pause at a line's end. */
static void
append_sentences (GString *text, const char *remark)
{
  g_auto (GStrv) lines = g_strsplit (remark, "\n", -1);

  for (char **line = lines; *line; line++) {
    if (**line && text->len > 0)
      g_string_append (text, ends_a_sentence (text) ? " " : ". ");
    g_string_append (text, *line);
  }
}

static gboolean
speak (gpointer root)
{
  g_autoptr (GPtrArray) remarks = g_object_steal_data (root, SPEECH);
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *focus = gtk_root_get_focus (root);

  for (guint i = 0; i < remarks->len; i++) {
    const Remark *remark = remarks->pdata[i];

    /* The screen reader has read the focus by itself. */
    if (!focus || g_strcmp0 (remark->text, kz_get_name (focus)) != 0)
      append_sentences (text, remark->text);
  }
  if (text->len > 0 && gtk_widget_get_mapped (root))
    gtk_accessible_announce (root, text->str, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  return G_SOURCE_REMOVE;
}
#endif

/* Like kz_announce (), for a state that one event may change several times: `text`, which may be
 * empty, replaces what is still unsaid about `topic`, a static string. */
void
kz_announce_state (GtkWidget *widget, const char *topic, const char *text)
{
#if KZ_CAN_ANNOUNCE
  GObject *root = G_OBJECT (gtk_widget_get_root (widget));
  GPtrArray *remarks = root ? g_object_get_data (root, SPEECH) : NULL;

  if (!root || !gtk_widget_get_mapped (widget))
    return;
  if (!remarks) {
    remarks = g_ptr_array_new_with_free_func (remark_free);
    g_object_set_data (root, SPEECH, remarks);
    g_timeout_add_full (G_PRIORITY_DEFAULT, SPEECH_DELAY_MS, speak, g_object_ref (root),
                        g_object_unref);
  }
  for (guint i = remarks->len; i-- > 0;) {
    const Remark *earlier = remarks->pdata[i];

    if ((topic && g_strcmp0 (earlier->topic, topic) == 0) || g_str_equal (earlier->text, text))
      g_ptr_array_remove_index (remarks, i);
  }
  g_ptr_array_add (remarks, g_memdup2 (&(Remark){ topic, g_strdup (text) }, sizeof (Remark)));
#endif
}

/* Tells a screen reader, where GTK can. Orca cuts speech short when the focus moves or is renamed,
 * so all that one event has to say is said together, a moment after it. */
void
kz_announce (GtkWidget *widget, const char *text)
{
  kz_announce_state (widget, NULL, text);
}

/* Wayland tells of no minimising, only that none of the window can be seen. */
gboolean
kz_toplevel_is_hidden (GdkToplevel *toplevel)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  if (gdk_toplevel_get_state (toplevel) & GDK_TOPLEVEL_STATE_SUSPENDED)
    return TRUE;
#endif
  return (gdk_toplevel_get_state (toplevel) & GDK_TOPLEVEL_STATE_MINIMIZED) != 0;
}

gboolean
kz_wants_motion (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkReducedMotion motion;

  g_object_get (gtk_widget_get_settings (widget), "gtk-interface-reduced-motion", &motion, NULL);
  if (motion == GTK_REDUCED_MOTION_REDUCE)
    return FALSE;
#endif
  return adw_get_enable_animations (widget) && gtk_widget_get_mapped (widget);
}

/* Call this before any thread starts. */
void
kz_prepare_toolkit (void)
{
  /* Until kz_start_toolkit (), or GTK would parse a theme that libadwaita replaces at once. */
  if (gtk_check_version (4, 18, 0) != NULL)
    g_setenv ("GTK_THEME", NO_THEME, FALSE);
  /* Everything is painted with Cairo, so OpenGL would only cost time and memory at the start. GTK
   * loads it even for the Cairo renderer, unless it is told not to. */
  if (g_getenv ("GSK_RENDERER"))
    return;
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

/* A popover that goes out of sight with its dialog or its page would keep every key and click. */
static gboolean
close_unmapped_popover (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                        gpointer unused)
{
  if (GTK_IS_POPOVER (g_value_get_object (values)))
    gtk_widget_set_visible (g_value_get_object (values), FALSE);
  return TRUE;
}

/* Left to the application's parent class, this would wait for GTK's first reading of the icon
 * theme. Newer GTKs must be started by that class, which tells the portals who we are. */
void
kz_start_toolkit (void)
{
  if (gtk_check_version (4, 18, 0) == NULL)
    return;
  gtk_init ();
  gtk_settings_get_default ();
  if (g_strcmp0 (g_getenv ("GTK_THEME"), NO_THEME) == 0)
    g_unsetenv ("GTK_THEME");
  adw_init ();
  g_type_class_unref (g_type_class_ref (GTK_TYPE_WIDGET));
  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, close_unmapped_popover,
                              NULL, NULL);
}

/* By default, newer GTKs measure letters without hinting, and the Cairo renderer then draws them
 * with it. What sticks out is never painted over, and stays as specks when the text changes. */
void
kz_set_up_text (void)
{
#if GTK_CHECK_VERSION(4, 16, 0)
  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0)
    g_object_set (gtk_settings_get_default (), "gtk-font-rendering", GTK_FONT_RENDERING_MANUAL,
                  "gtk-hint-font-metrics", TRUE, NULL);
#endif
}
