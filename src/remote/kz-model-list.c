#include "kz-model-list.h"

#include "kz-pattern.h"

static gboolean
holds_text (JsonArray *kinds)
{
  for (guint i = 0; i < json_array_get_length (kinds); i++) {
    if (g_strcmp0 (kz_json_find_string (json_array_get_element (kinds, i), ""), "text") == 0)
      return TRUE;
  }
  return FALSE;
}

/* Most servers give only a name. One that is left out by mistake can still be typed. */
static gboolean
can_chat (JsonNode *model, const char *name)
{
  static KzPattern other_work = {
    "embed|rerank|whisper|transcribe|moderation|realtime|dall-e|gpt-image|"
    "(?:\\A|[/-])(?:tts|imagen?|veo|sora|aqa|bge|minilm|audio)(?:[-:]|\\z)|"
    "\\A(?:babbage|davinci)-|turbo-instruct"
  };
  JsonArray *outputs = kz_json_find_array (model, "architecture.output_modalities");
  const char *type = kz_json_find_string (model, "type");

  if (outputs)
    return holds_text (outputs);
  return !kz_pattern_match (&other_work, name, NULL) &&
         !(type && kz_pattern_match (&other_work, type, NULL));
}

/* Adds the models that can chat to a set that owns its names. */
void
kz_model_list_read (JsonNode *page, GHashTable *names)
{
  JsonArray *models = kz_json_find_array (page, JSON_NODE_HOLDS_ARRAY (page) ? "" : "data");

  for (guint i = 0; models && i < json_array_get_length (models); i++) {
    JsonNode *model = json_array_get_element (models, i);
    const char *name = kz_json_find_string (model, "id");

    if (name && *name && can_chat (model, name))
      g_hash_table_add (names, g_strdup (name));
  }
}

/* The model after which the next page begins, or NULL on the last. */
const char *
kz_model_list_find_next (JsonNode *page)
{
  JsonNode *more = kz_json_find (page, "has_more");

  return more && json_node_get_value_type (more) == G_TYPE_BOOLEAN && json_node_get_boolean (more)
             ? kz_json_find_string (page, "last_id")
             : NULL;
}
