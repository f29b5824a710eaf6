#include "kz-keys.h"

#include <glib/gi18n-lib.h>
#include <libsecret/secret.h>

static const SecretSchema schema = {
  "io.github.kazuhasami.Kazuhasami.Key",
  SECRET_SCHEMA_NONE,
  { { "address", SECRET_SCHEMA_ATTRIBUTE_STRING } },
};

/* By address: what the keyring would not take. */
static GHashTable *fleeting;

typedef struct {
  char *address;
  GCancellable *cancellable;
  KzKeyFunc func;
  gpointer data;
} Request;

static Request *
request_new (const char *address, GCancellable *cancellable, KzKeyFunc func, gpointer data)
{
  Request *request = g_new (Request, 1);

  if (!fleeting)
    fleeting = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  *request = (Request){ g_strdup (address), g_object_ref (cancellable), func, data };
  return request;
}

/* Takes `request`. */
static void
answer (Request *request, const char *key, gboolean lasting)
{
  if (!g_cancellable_is_cancelled (request->cancellable))
    request->func (key, lasting, request->data);
  g_object_unref (request->cancellable);
  g_free (request->address);
  g_free (request);
}

static void
answer_from_memory (gpointer data)
{
  Request *request = data;

  answer (request, g_hash_table_lookup (fleeting, request->address) ?: "", FALSE);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer request)
{
  GList *items = secret_password_search_finish (result, NULL);

  answer (request, items ? NULL : "", TRUE);
  g_list_free_full (items, g_object_unref);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  g_autoptr (GError) error = NULL;
  char *key = secret_password_lookup_finish (result, &error);

  if (key)
    answer (request, key, TRUE);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    answer (request, NULL, TRUE);
  else if (error)
    answer (request, "", FALSE);
  else /* A prompt that was dismissed looks the same. A search unlocks nothing, and sees the key. */
    secret_password_search (&schema, SECRET_SEARCH_NONE, NULL, on_searched, request, "address",
                            request->address, NULL);
  secret_password_free (key);
}

const char *
kz_keys_describe_lock (void)
{
  return _ (
      "The key is in the keyring, which was not unlocked, so nothing was sent. Try again, and unlock it.");
}

void
kz_keys_look_up (const char *address, GCancellable *cancellable, KzKeyFunc func, gpointer data)
{
  Request *request = request_new (address, cancellable, func, data);

  if (g_hash_table_contains (fleeting, address))
    g_idle_add_once (answer_from_memory, request);
  else
    secret_password_lookup (&schema, NULL, on_found, request, "address", address, NULL);
}

static void
end_storing (Request *request, gboolean lasting)
{
  g_autofree char *key = g_strdup (g_hash_table_lookup (fleeting, request->address));

  if (lasting)
    g_hash_table_remove (fleeting, request->address);
  answer (request, key ? key : "", lasting);
}

static void
on_stored (GObject *source, GAsyncResult *result, gpointer request)
{
  end_storing (request, secret_password_store_finish (result, NULL));
}

static void
on_cleared (GObject *source, GAsyncResult *result, gpointer request)
{
  g_autoptr (GError) error = NULL;

  secret_password_clear_finish (result, &error);
  end_storing (request, error == NULL);
}

/* An empty key forgets the old one. To cancel does not stop the storing. */
void
kz_keys_store (const char *address, const char *key, GCancellable *cancellable, KzKeyFunc func,
               gpointer data)
{
  Request *request = request_new (address, cancellable, func, data);
  g_autofree char *label = g_strdup_printf (_ ("Kazuhasami’s key for %s"), address);

  g_hash_table_insert (fleeting, g_strdup (address), g_strdup (key));
  if (*key)
    secret_password_store (&schema, SECRET_COLLECTION_DEFAULT, label, key, NULL, on_stored, request,
                           "address", address, NULL);
  else
    secret_password_clear (&schema, NULL, on_cleared, request, "address", address, NULL);
}
