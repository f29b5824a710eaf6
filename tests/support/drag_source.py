"""A small window from which its argument can be dragged: a file if that exists, else text."""
import os
import sys

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

what = sys.argv[1]
if os.path.exists(what):
    kind, data = "text/uri-list", Gio.File.new_for_path(what).get_uri() + "\r\n"
else:
    kind, data = "text/plain;charset=utf-8", what
label = Gtk.Label(label="drag")
label.add_controller(Gtk.DragSource(
    content=Gdk.ContentProvider.new_for_bytes(kind, GLib.Bytes(data.encode()))))
Gtk.Window(title="Source", child=label, decorated=False, default_width=100,
           default_height=100).present()
GLib.MainLoop().run()
