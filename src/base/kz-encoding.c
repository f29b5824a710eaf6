#include "kz-encoding.h"

#include <glib/gi18n-lib.h>
#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include "kz-error.h"

/* Of UTF-8, for one byte of any encoding. */
#define MAX_GROWTH 3

/* ICU's confidence in an encoding that the bytes merely fit. */
#define BARE_FIT 10

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UConverter, ucnv_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UCharsetDetector, ucsdet_close)

/* NULL also if there is a zero character, which would hide all that follows it. */
static char *
convert (GBytes *bytes, const char *encoding)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize room = MAX_GROWTH * size + 1;
  g_autofree char *text = g_malloc (room);
  UErrorCode status = U_ZERO_ERROR;
  g_autoptr (UConverter) converter = ucnv_open (encoding, &status);
  int length;

  ucnv_setToUCallBack (converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
  length = ucnv_toAlgorithmic (UCNV_UTF8, converter, text, room, data, size, &status);
  return U_SUCCESS (status) && g_utf8_validate_len (text, length, NULL) ? g_strndup (text, length)
                                                                        : NULL;
}

static gboolean
is_japanese (const UCharsetMatch *match)
{
  UErrorCode status = U_ZERO_ERROR;

  return g_strcmp0 (ucsdet_getLanguage (match, &status), "ja") == 0;
}

/* ICU's best match, or NULL. It often rates Chinese just as high as Japanese, and lists it first.
 */
static const UCharsetMatch *
detect (UCharsetDetector *detector, UErrorCode *status)
{
  int n_matches = 0;
  const UCharsetMatch **matches = ucsdet_detectAll (detector, &n_matches, status);

  for (int i = 0; i < n_matches && ucsdet_getConfidence (matches[i], status) ==
                                       ucsdet_getConfidence (matches[0], status);
       i++) {
    if (is_japanese (matches[i]))
      return matches[i];
  }
  return n_matches > 0 ? matches[0] : NULL;
}

/* The bytes as UTF-8. The result is `doubtful` unless there were real signs of Unicode or of
 * Japanese: ICU names some Western encoding for any text that is nearly all ASCII. */
char *
kz_encoding_decode (GBytes *bytes, gboolean *doubtful, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  UErrorCode status = U_ZERO_ERROR;
  g_autoptr (UCharsetDetector) detector = NULL;
  const UCharsetMatch *match;
  char *text = NULL;

  *doubtful = FALSE;
  if (size == 0 || g_utf8_validate_len (data, size, NULL))
    return g_strndup (size > 0 ? data : "", size);
  detector = ucsdet_open (&status);
  ucsdet_setText (detector, data, size, &status);
  match = detect (detector, &status);
  if (match) {
    const char *encoding = ucsdet_getName (match, &status);

    text = convert (bytes, encoding);
    *doubtful = ucsdet_getConfidence (match, &status) <= BARE_FIT ||
                !(is_japanese (match) || g_str_has_prefix (encoding, "UTF-"));
  }
  if (!text && memchr (data, '\0', size))
    kz_fail (error, _ ("This is not text"));
  else if (!text)
    kz_encoding_refuse (error);
  return text;
}

gboolean
kz_encoding_refuse (GError **error)
{
  return kz_fail (error, _ ("The text’s encoding cannot be told for sure: save it as UTF-8"));
}
