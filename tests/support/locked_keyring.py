"""A Secret Service with a key that it never unlocks. It prints its name on the session bus."""
from gi.repository import Gio, GLib

SERVICE = "/org/freedesktop/secrets"
ITEM = f"{SERVICE}/collection/login/1"
PROMPT = f"{SERVICE}/prompt/1"
ANSWERS = {
    "OpenSession": GLib.Variant("(vo)", (GLib.Variant("s", ""), f"{SERVICE}/session/1")),
    "SearchItems": GLib.Variant("(aoao)", ([], [ITEM])),
    "Unlock": GLib.Variant("(aoo)", ([], PROMPT)),
    "GetAll": GLib.Variant("(a{sv})", ({"Locked": GLib.Variant("b", True)},)),
    "Prompt": GLib.Variant("()", ()),
}


def answer(bus, message, incoming):
    name = message.get_member()
    if not incoming or name not in ANSWERS:
        return message
    if name == "OpenSession" and message.get_body()[0] != "plain":
        reply = message.new_method_error_literal("org.freedesktop.DBus.Error.NotSupported", "")
    else:
        reply = message.new_method_reply()
        reply.set_body(ANSWERS[name])
    bus.send_message(reply, Gio.DBusSendMessageFlags.NONE)
    if name == "Prompt":
        dismissed = GLib.Variant("(bv)", (True, GLib.Variant("ao", [])))
        bus.emit_signal(None, PROMPT, "org.freedesktop.Secret.Prompt", "Completed", dismissed)
    return None


session = Gio.bus_get_sync(Gio.BusType.SESSION)
session.add_filter(answer)
print(session.get_unique_name(), flush=True)
GLib.MainLoop().run()
