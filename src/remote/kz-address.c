#include "kz-address.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "kz-error.h"

/* A shorter key is a stand-in for none, and to hide it would garble ordinary words. */
#define MIN_SECRET_BYTES 4

const KzPreset kz_presets[] = {
  { "Ollama", "http://localhost:11434/v1" },
  { "LM Studio", "http://localhost:1234/v1" },
  { "llama.cpp", "http://localhost:8080/v1" },
  { "OpenAI", "https://api.openai.com/v1" },
  { "Anthropic", "https://api.anthropic.com/v1" },
  { "Gemini", "https://generativelanguage.googleapis.com/v1beta/openai" },
  { "OpenRouter", "https://openrouter.ai/api/v1" },
  { NULL },
};

/* Makes full-width letters and spaces plain, too. */
static char *
tidy (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);

  return g_strstrip (g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC));
}

static GUri *
parse (const char *address)
{
  return g_uri_parse (address, G_URI_FLAGS_ENCODED | G_URI_FLAGS_SCHEME_NORMALIZE, NULL);
}

static gboolean
is_this_machine (const char *host)
{
  g_autoptr (GInetAddress) ip = g_inet_address_new_from_string (host);

  if (ip)
    return g_inet_address_get_is_loopback (ip) || g_inet_address_get_is_any (ip) ||
           g_str_has_prefix (host, "::ffff:127.");
  return g_str_equal (host, "localhost") || g_str_equal (host, "localhost.") ||
         g_str_has_suffix (host, ".localhost");
}

/* With no scheme, only this machine gets plain HTTP, and not on the ports of HTTPS. */
static GUri *
parse_typed (const char *text)
{
  g_autofree char *plain = g_strconcat ("http://", text, NULL);
  g_autofree char *secure = g_strconcat ("https://", text, NULL);
  g_autoptr (GUri) uri = parse (plain);

  if (strstr (text, "://") || !uri)
    return parse (text);
  if (is_this_machine (g_uri_get_host (uri)) && g_uri_get_port (uri) != 443 &&
      g_uri_get_port (uri) != 8443)
    return g_steal_pointer (&uri);
  return parse (secure);
}

static void
cut_suffix (char *text, const char *suffix)
{
  while (g_str_has_suffix (text, suffix))
    text[strlen (text) - strlen (suffix)] = '\0';
}

/* The one spelling of an address, with no slash at its end. An error never quotes the text, which
 * may be a key in the wrong field. */
char *
kz_address_clean (const char *typed, GError **error)
{
  g_autofree char *text = tidy (typed);
  g_autoptr (GUri) uri = strpbrk (text, " \t\r\n") ? NULL : parse_typed (text);
  const char *scheme = uri ? g_uri_get_scheme (uri) : "";
  gboolean secure = g_str_equal (scheme, "https");
  g_autofree char *host = NULL;
  g_autofree char *path = NULL;
  int port;

  if (!(secure || g_str_equal (scheme, "http")) || !g_uri_get_host (uri) ||
      !*g_uri_get_host (uri)) {
    kz_fail (error, _ ("The address must look like %s"), kz_presets[0].address);
    return NULL;
  }
  if (g_uri_get_userinfo (uri) || g_uri_get_query (uri) || g_uri_get_fragment (uri)) {
    kz_fail (error, _ ("The address must hold no password, “?” or “#”. Give the key separately."));
    return NULL;
  }
  host = g_ascii_strdown (g_uri_get_host (uri), -1);
  port = g_uri_get_port (uri) == (secure ? 443 : 80) ? -1 : g_uri_get_port (uri);
  path = g_strdup (g_uri_get_path (uri));
  cut_suffix (path, "/");
  cut_suffix (path, "/chat/completions");
  return g_uri_join (G_URI_FLAGS_ENCODED, scheme, NULL, host, port, path, NULL, NULL);
}

/* This and the next three take a clean address. */
gboolean
kz_address_check_allowed (const char *address, GError **error)
{
  const char *allowed = g_getenv ("KAZUHASAMI_SERVERS");

  return !allowed || g_pattern_match_simple (allowed, address) ||
         kz_fail (error, _ ("The variable KAZUHASAMI_SERVERS does not allow this address"));
}

gboolean
kz_address_is_local (const char *address)
{
  g_autoptr (GUri) uri = parse (address);

  return uri && is_this_machine (g_uri_get_host (uri));
}

gboolean
kz_address_is_anthropic (const char *address)
{
  g_autoptr (GUri) uri = parse (address);

  return uri && g_str_equal (g_uri_get_host (uri), "api.anthropic.com");
}

gboolean
kz_address_exposes_key (const char *address)
{
  return g_str_has_prefix (address, "http:") && !kz_address_is_local (address);
}

/* The key to send to a clean address; empty if there is none. */
char *
kz_key_clean (const char *typed, const char *address, GError **error)
{
  g_autofree char *key = tidy (typed ? typed : "");

  for (const char *p = key; *p; p++) {
    if (!g_ascii_isprint (*p)) {
      kz_fail (error, _ ("The key holds a line break or a character that no key has"));
      return NULL;
    }
  }
  if (*key && kz_address_exposes_key (address)) {
    kz_fail (
        error,
        _ ("A key is never sent unencrypted to another machine. Use https, or remove the key."));
    return NULL;
  }
  return g_steal_pointer (&key);
}

/* `text` without the key, which a server may quote. */
char *
kz_key_hide (const char *key, const char *text)
{
  g_autofree char *escaped = g_uri_escape_string (key, NULL, FALSE);
  gsize length = strlen (key), escaped_length = strlen (escaped);
  GString *hidden = g_string_new (NULL);

  while (*text) {
    const char *found = strncmp (text, key, length) == 0               ? key
                        : strncmp (text, escaped, escaped_length) == 0 ? escaped
                                                                       : "";

    if (length >= MIN_SECRET_BYTES && *found) {
      g_string_append (hidden, "•••");
      text += strlen (found);
    } else {
      g_string_append_c (hidden, *text++);
    }
  }
  return g_string_free (hidden, FALSE);
}
