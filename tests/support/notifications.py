"""The desktop's notification service. It prints a line when it is ready, and then each title."""
from gi.repository import Gio, GLib

NAME = "org.freedesktop.Notifications"
ARGUMENTS = "".join(f'<arg type="{kind}"/>' for kind in "s u s s s as a{sv} i".split())
INTERFACE = f"""<node><interface name="{NAME}">
  <method name="Notify">{ARGUMENTS}<arg type="u" direction="out"/></method>
  <method name="CloseNotification"><arg type="u"/></method>
</interface></node>"""


def answer(bus, sender, path, interface, method, arguments, invocation):
    if method == "Notify":
        print(arguments[3], flush=True)
    invocation.return_value(GLib.Variant("(u)", (1,)) if method == "Notify" else None)


def main():
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    interface, = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces
    bus.register_object("/" + NAME.replace(".", "/"), interface, answer)
    Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("ready", flush=True))
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
