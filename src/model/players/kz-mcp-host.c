#include "kz-mcp-host.h"

#include "kz-line-reader.h"
#include "kz-notify.h"
#include "kz-signal.h"
#include "kz-worker.h"

typedef enum {
  SILENT, /* it has not called yet */
  TAKEN,
  PUT_OFF,
  ENDED,
} Stage;

struct _KzMcpCall {
  GObject parent_instance;

  KzMcpHost *host;
  GSocketConnection *connection;
  GCancellable *reading;
  guint timer;
  Stage stage;
  KzToolCall call;
};

G_DEFINE_FINAL_TYPE (KzMcpCall, kz_mcp_call, G_TYPE_OBJECT)

struct _KzMcpHost {
  GObject parent_instance;

  GSocketService *service;
  char *problem;
  GPtrArray *calls;
  int wait_ms;
};

G_DEFINE_FINAL_TYPE (KzMcpHost, kz_mcp_host, G_TYPE_OBJECT)

enum {
  PROP_CALLS = 1,
  PROP_WAIT_MS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint called_signal;

static void
kz_mcp_call_finalize (GObject *object)
{
  kz_tool_call_clear (&KZ_MCP_CALL (object)->call);
  G_OBJECT_CLASS (kz_mcp_call_parent_class)->finalize (object);
}

static void
kz_mcp_call_class_init (KzMcpCallClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kz_mcp_call_finalize;
}

static void
kz_mcp_call_init (KzMcpCall *self)
{
}

/* A seat may still hold it, and its answer then goes nowhere. */
static void
hang_up (gpointer data)
{
  KzMcpCall *call = data;

  call->stage = ENDED;
  kz_cancel (&call->reading);
  g_clear_handle_id (&call->timer, g_source_remove);
  g_clear_object (&call->connection);
  g_object_unref (call);
}

const KzToolCall *
kz_mcp_call_get (KzMcpCall *self)
{
  return &self->call;
}

gboolean
kz_mcp_call_is_for (KzMcpCall *self, KzColor color)
{
  return !*self->call.side || g_ascii_strcasecmp (self->call.side, kz_color_id (color)) == 0;
}

/* Whether it must be answered now, lest the application give up. */
gboolean
kz_mcp_call_is_overdue (KzMcpCall *self)
{
  return self->timer == 0;
}

/* It is offered again by kz_mcp_host_offer_again (), or when it is overdue. */
void
kz_mcp_call_put_off (KzMcpCall *self)
{
  if (self->stage == TAKEN)
    self->stage = PUT_OFF;
}

void
kz_mcp_call_answer (KzMcpCall *self, gboolean refused, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  if (self->stage == ENDED)
    return;
  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  self->stage = ENDED;
  g_clear_handle_id (&self->timer, g_source_remove);
  kz_link_answer (self->connection, refused, text);
}

static void
offer (KzMcpCall *call)
{
  gboolean taken = FALSE;

  call->stage = TAKEN;
  for (int insists = FALSE; !taken && insists <= TRUE; insists++)
    g_signal_emit (call->host, called_signal, 0, call, insists, &taken);
  if (!taken)
    kz_mcp_call_answer (call, TRUE,
                        "That side is not yours. Leave \"side\" out, or ask the person to choose "
                        "\"AI App\" as its player.");
}

void
kz_mcp_host_offer_again (KzMcpHost *self)
{
  for (guint i = 0; i < self->calls->len; i++) {
    if (KZ_MCP_CALL (self->calls->pdata[i])->stage == PUT_OFF)
      offer (self->calls->pdata[i]);
  }
}

static void
on_time_up (gpointer data)
{
  KzMcpCall *call = data;

  call->timer = 0;
  if (call->stage == PUT_OFF)
    offer (call);
  else
    kz_mcp_call_answer (call, FALSE, "Not yet. Call wait_for_turn.");
}

static void
on_line (const char *line, gsize length, gpointer data)
{
  KzMcpCall *call = data;
  g_autoptr (KzMcpHost) self = g_object_ref (call->host);

  if (line && call->stage == SILENT && kz_link_read_call (line, &call->call)) {
    call->timer = g_timeout_add_once (self->wait_ms, on_time_up, call);
    offer (call);
  } else {
    g_ptr_array_remove (self->calls, call);
  }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CALLS]);
}

static gboolean
on_incoming (KzMcpHost *self, GSocketConnection *connection)
{
  KzMcpCall *call = g_object_new (KZ_TYPE_MCP_CALL, NULL);

  call->host = self;
  call->connection = g_object_ref (connection);
  call->reading = g_cancellable_new ();
  g_ptr_array_add (self->calls, call);
  kz_read_lines (g_io_stream_get_input_stream (G_IO_STREAM (connection)), call->reading, on_line,
                 call);
  return TRUE;
}

static void
kz_mcp_host_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, KZ_MCP_HOST (object)->calls);
}

static void
kz_mcp_host_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KZ_MCP_HOST (object)->wait_ms = g_value_get_int (value);
}

static void
kz_mcp_host_finalize (GObject *object)
{
  KzMcpHost *self = KZ_MCP_HOST (object);

  g_clear_pointer (&self->service, kz_link_stop_listening);
  g_ptr_array_unref (self->calls);
  g_free (self->problem);
  G_OBJECT_CLASS (kz_mcp_host_parent_class)->finalize (object);
}

static void
kz_mcp_host_class_init (KzMcpHostClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = kz_mcp_host_get_property;
  object_class->set_property = kz_mcp_host_set_property;
  object_class->finalize = kz_mcp_host_finalize;
  properties[PROP_CALLS] = KZ_POINTER_PROPERTY ("calls");
  properties[PROP_WAIT_MS] =
      g_param_spec_int ("wait-ms", NULL, NULL, 0, G_MAXINT, KZ_LINK_WAIT_S * 1000,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  called_signal = g_signal_new ("called", KZ_TYPE_MCP_HOST, G_SIGNAL_RUN_LAST, 0,
                                g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 2,
                                KZ_TYPE_MCP_CALL, G_TYPE_BOOLEAN);
}

static void
kz_mcp_host_init (KzMcpHost *self)
{
  g_autoptr (GError) error = NULL;

  self->calls = g_ptr_array_new_with_free_func (hang_up);
  self->service = kz_link_listen (&error);
  if (self->service)
    kz_listen (self->service, "incoming", on_incoming, self);
  else
    self->problem = g_strdup (error->message);
}

/* Returns a reference. */
KzMcpHost *
kz_mcp_host_get (void)
{
  static KzMcpHost *host;

  if (host)
    return g_object_ref (host);
  g_set_weak_pointer (&host, g_object_new (KZ_TYPE_MCP_HOST, NULL));
  return host;
}

/* Why it cannot listen, or NULL. */
const char *
kz_mcp_host_get_problem (KzMcpHost *self)
{
  return self->problem;
}

/* The name, which may be empty, of an application that is connected to the seat; else NULL. */
const char *
kz_mcp_host_get_client (KzMcpHost *self, KzColor color)
{
  for (guint i = 0; i < self->calls->len; i++) {
    KzMcpCall *call = self->calls->pdata[i];

    if (call->stage != SILENT && kz_mcp_call_is_for (call, color))
      return call->call.client;
  }
  return NULL;
}
