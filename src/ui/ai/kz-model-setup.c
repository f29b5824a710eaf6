#include "kz-model-setup.h"

#include <glib/gi18n.h>

#include "common/kz-compat.h"
#include "common/kz-widgets.h"
#include "kz-address.h"
#include "kz-ai-settings.h"
#include "kz-inquiry.h"
#include "kz-keys.h"

#include "kz-signal.h"
#include "kz-text.h"
#include "kz-worker.h"
#include "play/kz-assist-chooser.h"

#define LIST_SILENCE_S 20

/* The keyring is not asked about every half-typed address. */
#define TYPING_PAUSE_MS 400

/* A row of the list shows a bounded name, and keeps the server's own under this key. */
#define EXACT_NAME "exact-name"

typedef void Job (KzModelSetup *self, const char *key);

struct _KzModelSetup {
  GtkBox parent_instance;

  GSettings *settings;
  KzColor color;
  gboolean filling; /* the preset and the address are being made to agree */

  /* What the keyring says of the address. A stored key never enters the page. */
  GCancellable *look_up;
  guint look_up_source;
  gboolean has_stored_key;
  gboolean lacks_keyring;

  GCancellable *work;
  Job *job;
  gint64 began;

  AdwComboRow *preset;
  GtkEditable *address, *key, *model;
  GtkPopover *popover;
  GListStore *models;
  KzAssistChooser *assist;
  GtkLabel *outcome, *key_note;
  GtkWidget *stored_key, *exposure;
  GtkSpinner *spinner;
};

G_DEFINE_FINAL_TYPE (KzModelSetup, kz_model_setup, GTK_TYPE_BOX)

static char *
dup_address (KzModelSetup *self, GError **error)
{
  return kz_address_clean (self->address ? gtk_editable_get_text (self->address) : "", error);
}

static gboolean
has_typed_key (KzModelSetup *self)
{
  const char *key = self->key ? gtk_editable_get_text (self->key) : "";

  return key[strspn (key, " \t\r\n")] != '\0';
}

static gboolean
exposes_key (KzModelSetup *self)
{
  g_autofree char *address = dup_address (self, NULL);

  return address && kz_address_exposes_key (address) &&
         (self->has_stored_key || has_typed_key (self));
}

static void
show_state (KzModelSetup *self)
{
  /* GTK 4.8's setter notifies before it sets, so the buttons that follow it would lag behind. */
  g_object_set (self->spinner, "spinning", self->work != NULL, NULL);
  gtk_widget_set_visible (self->stored_key, self->has_stored_key && !has_typed_key (self));
  gtk_widget_set_visible (self->exposure, exposes_key (self));
  gtk_label_set_text (
      self->key_note,
      self->lacks_keyring
          ? _ ("There is no keyring, so a key is kept in memory only, until you quit.")
          : _ ("A key is kept in your keyring, and sent only to this address."));
}

static void
say (KzModelSetup *self, gboolean failed, const char *text)
{
  gtk_label_set_text (self->outcome, text);
  gtk_widget_set_visible (GTK_WIDGET (self->outcome), *text != '\0');
  kz_set_class (self->outcome, "error", failed);
  if (*text)
    kz_announce (GTK_WIDGET (self), text);
}

/* Ends the job, if there is one. */
static void
conclude (KzModelSetup *self, gboolean failed, const char *text)
{
  kz_cancel (&self->work);
  say (self, failed, text);
  show_state (self);
}

static void
stop (KzModelSetup *self)
{
  conclude (self, FALSE, "");
}

static void
on_key_known (const char *key, gboolean lasting, gpointer data)
{
  KzModelSetup *self = data;

  self->has_stored_key = !key || *key != '\0';
  self->lacks_keyring = !lasting;
  show_state (self);
}

static void
look_up_key (gpointer data)
{
  KzModelSetup *self = data;
  g_autofree char *address = dup_address (self, NULL);

  self->look_up_source = 0;
  self->look_up = g_cancellable_new ();
  if (address)
    kz_keys_look_up (address, self->look_up, on_key_known, self);
}

static void
cancel_look_up (KzModelSetup *self)
{
  kz_cancel (&self->look_up);
  g_clear_handle_id (&self->look_up_source, g_source_remove);
}

static void
forget_key (KzModelSetup *self)
{
  g_autofree char *address = dup_address (self, NULL);

  cancel_look_up (self);
  self->look_up = g_cancellable_new ();
  if (address)
    kz_keys_store (address, "", self->look_up, on_key_known, self);
}

static void
on_address_changed (KzModelSetup *self)
{
  g_autofree char *address = dup_address (self, NULL);
  guint index = 0;

  while (kz_presets[index].name && g_strcmp0 (kz_presets[index].address, address) != 0)
    index++;
  self->filling = TRUE;
  adw_combo_row_set_selected (self->preset, index);
  self->filling = FALSE;
  self->has_stored_key = FALSE;
  cancel_look_up (self);
  self->look_up_source = g_timeout_add_once (TYPING_PAUSE_MS, look_up_key, self);
  stop (self);
}

/* One provider's key must not go to the next. */
static void
on_preset_chosen (KzModelSetup *self)
{
  guint index = adw_combo_row_get_selected (self->preset);
  const char *address;

  if (self->filling || index == GTK_INVALID_LIST_POSITION)
    return;
  address = kz_presets[index].address;
  gtk_editable_set_text (self->key, "");
  gtk_editable_set_text (self->model, "");
  g_signal_handlers_block_by_func (self->address, on_address_changed, self);
  gtk_editable_set_text (self->address, address ? address : "");
  g_signal_handlers_unblock_by_func (self->address, on_address_changed, self);
  on_address_changed (self);
}

static void
on_key_found (const char *key, gboolean lasting, gpointer data)
{
  KzModelSetup *self = data;

  on_key_known (key, lasting, self);
  if (key || has_typed_key (self))
    self->job (self, has_typed_key (self) ? gtk_editable_get_text (self->key) : key);
  else
    conclude (self, TRUE, kz_keys_describe_lock ());
}

/* Runs `job` with the key that was typed, or else with the address's own. */
static void
begin (KzModelSetup *self, Job *job, const char *doing)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *address = dup_address (self, &error);

  conclude (self, !address, address ? doing : error->message);
  if (!address)
    return;
  self->job = job;
  self->work = g_cancellable_new ();
  self->began = g_get_monotonic_time ();
  kz_keys_look_up (address, self->work, on_key_found, self);
  show_state (self);
}

typedef struct {
  KzClient *client;
  GStrv names;
} Listing;

static void
listing_free (gpointer listing)
{
  kz_client_free (((Listing *) listing)->client);
  g_strfreev (((Listing *) listing)->names);
  g_free (listing);
}

static void
list_in_thread (gpointer listing, GCancellable *cancellable, GError **error)
{
  ((Listing *) listing)->names =
      kz_client_list_models (((Listing *) listing)->client, cancellable, error);
}

static void
show_models (KzModelSetup *self, GStrv names)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (; *names; names++) {
    g_autofree char *shown = kz_text_bound_name (*names);
    GtkStringObject *item = gtk_string_object_new (shown);

    g_object_set_data_full (G_OBJECT (item), EXACT_NAME, g_strdup (*names), g_free);
    g_ptr_array_add (items, item);
  }
  g_list_store_splice (self->models, 0, g_list_model_get_n_items (G_LIST_MODEL (self->models)),
                       items->pdata, items->len);
  gtk_popover_popup (self->popover);
}

static void
on_listed (gpointer self, gpointer listing, const GError *error)
{
  GStrv names = ((Listing *) listing)->names;

  if (!names || !*names) {
    conclude (self, TRUE,
              error ? error->message
                    : _ ("The server lists no models. Install one there, or type its name."));
    return;
  }
  stop (self);
  show_models (self, names);
}

static void
list_models (KzModelSetup *self, const char *key)
{
  g_autoptr (GError) error = NULL;
  KzClient *client =
      kz_client_new (gtk_editable_get_text (self->address), key, LIST_SILENCE_S, &error);

  if (!client) {
    conclude (self, TRUE, error->message);
    return;
  }
  kz_work_start (&self->work,
                 (KzWork){ list_in_thread, g_memdup2 (&(Listing){ client }, sizeof (Listing)),
                           listing_free, on_listed, self });
}

static void
on_list_clicked (KzModelSetup *self)
{
  begin (self, list_models, _ ("Asking the server for its models…"));
}

static void
on_model_picked (KzModelSetup *self, guint position, GtkListView *list)
{
  g_autoptr (GObject) item =
      g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (list)), position);

  gtk_editable_set_text (self->model, g_object_get_data (item, EXACT_NAME));
  gtk_popover_popdown (self->popover);
}

static void
inquire (gpointer inquiry, GCancellable *cancellable, GError **error)
{
  kz_inquiry_run (inquiry, cancellable, error);
}

static void
on_tested (gpointer data, gpointer inquiry, const GError *error)
{
  g_autofree char *text = NULL;
  KzModelSetup *self = data;

  if (!error) {
    text = g_strdup_printf (
        _ ("It works: the model opened with %s, in %.1f s."),
        kz_rules_line.format (kz_inquiry_get_result (KZ_INQUIRY (inquiry))->moves[0]).text,
        (double) (g_get_monotonic_time () - self->began) / G_USEC_PER_SEC);
    conclude (self, FALSE, text);
  } else {
    conclude (self, TRUE, error->message);
  }
}

/* For the first move of a game. If the page is not filled in well, says why and returns NULL. */
static KzInquiry *
new_inquiry (KzModelSetup *self, const char *key)
{
  KzServer server = { gtk_editable_get_text (self->address), gtk_editable_get_text (self->model),
                      key, KZ_WINDOW_SILENCE_S };
  KzRecord record = kz_record_new (&kz_rules_line, NULL);
  g_autoptr (GError) error = NULL;
  KzInquiry *inquiry =
      kz_inquiry_new (&server, &record, kz_settings_get_assist (self->settings, self->color),
                      kz_settings_get_language (self->settings), &error);

  if (!inquiry)
    conclude (self, TRUE, error->message);
  return inquiry;
}

static void
test (KzModelSetup *self, const char *key)
{
  KzInquiry *inquiry = new_inquiry (self, key);

  if (inquiry)
    kz_work_start (&self->work, (KzWork){ inquire, inquiry, g_object_unref, on_tested, self });
}

static void
on_test_clicked (KzModelSetup *self)
{
  begin (self, test, _ ("Asking the model for a move…"));
}

static void
finish_saving (KzModelSetup *self)
{
  g_autofree char *address = dup_address (self, NULL);
  g_autofree char *model = g_strdup (gtk_editable_get_text (self->model));

  kz_settings_set_model (self->settings, self->color, address, g_strstrip (model));
  g_signal_emit_by_name (self, "saved", self->color);
  kz_dialog_close (GTK_WIDGET (self));
}

static void
on_key_stored (const char *key, gboolean lasting, gpointer data)
{
  KzModelSetup *self = data;

  if (lasting || self->lacks_keyring) {
    finish_saving (self);
    return;
  }
  self->lacks_keyring = TRUE;
  conclude (self, TRUE,
            _ ("The keyring did not take the key. Save again to use it until you quit."));
}

static void
save (KzModelSetup *self, const char *key)
{
  g_autoptr (KzInquiry) check = new_inquiry (self, key);
  g_autofree char *address = dup_address (self, NULL);
  g_autofree char *clean = check ? kz_key_clean (key, address, NULL) : NULL;

  if (check && has_typed_key (self))
    kz_keys_store (address, clean, self->work, on_key_stored, self);
  else if (check)
    finish_saving (self);
}

static void
on_save_clicked (KzModelSetup *self)
{
  begin (self, save, "");
}

static void
kz_model_setup_unmap (GtkWidget *widget)
{
  kz_cancel (&KZ_MODEL_SETUP (widget)->work);
  GTK_WIDGET_CLASS (kz_model_setup_parent_class)->unmap (widget);
}

static void
kz_model_setup_dispose (GObject *object)
{
  KzModelSetup *self = KZ_MODEL_SETUP (object);

  self->filling = TRUE;
  cancel_look_up (self);
  kz_cancel (&self->work);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (kz_model_setup_parent_class)->dispose (object);
}

static void
kz_model_setup_class_init (KzModelSetupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kz_model_setup_dispose;
  widget_class->unmap = kz_model_setup_unmap;

  KZ_SIGNAL_NEW (klass, "saved", 1, G_TYPE_INT);

  g_type_ensure (KZ_TYPE_ASSIST_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, KZ_RESOURCES "/ai/kz-model-setup.ui");
  gtk_widget_class_bind_template_child (widget_class, KzModelSetup, preset);
  gtk_widget_class_bind_template_child (widget_class, KzModelSetup, address);
  gtk_widget_class_bind_template_child (widget_class, KzModelSetup, key);
  gtk_widget_class_bind_template_child (widget_class, KzModelSetup, model);
  gtk_widget_class_bind_template_child (widget_class, KzModelSetup, popover);
  gtk_widget_class_bind_template_child (widget_class, KzModelSetup, models);
  gtk_widget_class_bind_template_child (widget_class, KzModelSetup, assist);
  gtk_widget_class_bind_template_child (widget_class, KzModelSetup, outcome);
  gtk_widget_class_bind_template_child (widget_class, KzModelSetup, key_note);
  gtk_widget_class_bind_template_child (widget_class, KzModelSetup, stored_key);
  gtk_widget_class_bind_template_child (widget_class, KzModelSetup, exposure);
  gtk_widget_class_bind_template_child (widget_class, KzModelSetup, spinner);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_address_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_list_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_model_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_test_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, forget_key);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void
kz_model_setup_init (KzModelSetup *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const KzPreset *preset = kz_presets; preset->name; preset++)
    gtk_string_list_append (names, preset->name);
  gtk_string_list_append (names, _ ("Other"));
  adw_combo_row_set_model (self->preset, G_LIST_MODEL (names));
}

/* A side that has no model yet is offered the other's. */
GtkWidget *
kz_model_setup_new (GSettings *settings, KzColor color)
{
  KzModelSetup *self = g_object_new (KZ_TYPE_MODEL_SETUP, NULL);
  KzColor source = kz_settings_have_model (settings, color) ? color : kz_opponent (color);
  g_autofree char *address = kz_settings_dup_server (settings, source);
  g_autofree char *model = kz_settings_dup_model (settings, source);

  self->settings = g_object_ref (settings);
  self->color = color;
  kz_assist_chooser_bind (self->assist, settings, color);
  gtk_editable_set_text (self->address, *address ? address : kz_presets[0].address);
  gtk_editable_set_text (self->model, model);
  return GTK_WIDGET (self);
}
