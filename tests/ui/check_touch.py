"""Touches on GNOME's compositor, and the sounds that they make. See scripts/check-desktop."""
import array
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pyatspi
import tap
from desktop import BUTTONS, DATA, GAMES, STONES, Window, WindowTest, cli, run, wait
from friends import Elsewhere, Ntfy
from gi.repository import Gio, GLib
from peers import stop

MOVES = GAMES[0]["moves"].split()
REMOTE, CAST = "org.gnome.Mutter.RemoteDesktop", "org.gnome.Mutter.ScreenCast"
WAYLAND = {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": "kazuhasami-check"}


class WaylandWindow(Window):
    def find_x_window(self):
        return "none"

    def focus(self):
        pass


class Finger:
    """Mutter takes touches only for a monitor that is being cast. The window must fill it."""

    def __init__(self):
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.session, = self.call(REMOTE, None, REMOTE + ".CreateSession")
        name, = self.call(REMOTE, self.session, "org.freedesktop.DBus.Properties.Get", "(ss)",
                          REMOTE + ".Session", "SessionId")
        cast, = self.call(CAST, None, CAST + ".CreateSession", "(a{sv})",
                          {"remote-desktop-session-id": GLib.Variant("s", name)})
        self.stream, = self.call(CAST, cast, CAST + ".Session.RecordMonitor", "(sa{sv})", "", {})
        self.send("Start")
        # The first touch only makes the touchscreen.
        self.send("NotifyTouchDown", "(sudd)", self.stream, 0, 1, 400)
        self.send("NotifyTouchUp", "(u)", 0)

    def call(self, name, path, method, signature="()", *values):
        path = path or "/" + name.replace(".", "/")
        return self.bus.call_sync(name, path, *method.rsplit(".", 1),
                                  GLib.Variant(signature, values), None, 0, -1, None).unpack()

    def send(self, method, *values):
        self.call(REMOTE, self.session, f"{REMOTE}.Session.{method}", *values)

    def touch(self, node, to=None, seconds=0.03, depth=0.5):
        def middle(node):
            box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            return complex(box.x + box.width / 2, box.y + box.height * depth)

        start = middle(node)
        way = [start + (middle(to) - start) * step / 8 for step in range(1, 9)] if to else []
        self.send("NotifyTouchDown", "(sudd)", self.stream, 0, start.real, start.imag)
        for point in way:
            time.sleep(0.02)
            self.send("NotifyTouchMotion", "(sudd)", self.stream, 0, point.real, point.imag)
        time.sleep(seconds)
        self.send("NotifyTouchUp", "(u)", 0)
        time.sleep(0.1)

    def touch_in_panel(self, node):
        """Newer GTKs leave the padding of its ancestors out of a widget's place."""
        self.touch(node, depth=0.9)


class Touch(WindowTest):
    def start(self, *command, **options):
        self.addCleanup(stop, subprocess.Popen(
            command, env={**os.environ, "HOME": str(self.home), "GSETTINGS_BACKEND": "memory"},
            **{"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}))

    def set_up(self, *settings):
        self.write("config/glib-2.0/settings/keyfile", "\n".join(
            ["[io/github/kazuhasami/Kazuhasami]", "animation-speed='fast'", *settings, ""]))

    def launch_on_wayland(self, *arguments, settings=()):
        self.start("pipewire")
        wait("PipeWire", Path(os.environ["XDG_RUNTIME_DIR"], "pipewire-0").exists)
        self.start("mutter", "--headless", "--wayland", "--no-x11", "--virtual-monitor", "1280x800",
                   "--wayland-display", WAYLAND["WAYLAND_DISPLAY"])
        run("gdbus", "wait", "--session", REMOTE)
        finger = Finger()
        self.set_up("window-maximized=true", *settings)
        window = WaylandWindow(self.home, *arguments, env=WAYLAND)
        self.addCleanup(stop, window.process)
        wait("the whole monitor", lambda: window.app[0].queryComponent().getExtents(
            pyatspi.WINDOW_COORDS).width == 1280)
        time.sleep(2)
        return window, finger

    def test_whole_game(self):
        window, finger = self.launch_on_wayland(self.write("game", MOVES[0]))
        cells = window.cells("Board")
        for number, move in enumerate(MOVES[1:], 2):
            name, place = move.split("@")
            stone = window.find(f"Stone {name}", *STONES)
            cell = cells[int(place[0]) * 8 + int(place[2])]
            if number % 3 == 0:
                finger.touch(stone, to=cell)
            else:
                finger.touch(stone)
                for tap_number in (1, 2):
                    self.assertIn("playable", cell.name)
                    finger.touch(cell, seconds=0.7 if number % 8 == tap_number else 0.03)
            wait(move, lambda: cell.name.endswith(f" {name}, last move"))
        state = self.home / "data/kazuhasami/kazuhasami.state"
        wait("the game", lambda: json.loads(cli("replay", state))["moves"] == MOVES)

    def test_friend(self):
        relay = Ntfy(self)
        relay.start()
        host = Elsewhere(self)
        host.launch(self.home / "host", relay.address, "Hana", "--black", "friend")
        self.start(sys.executable, DATA.parent / "support/notifications.py")
        window, finger = self.launch_on_wayland(host.copy("Copy Invitation"),
                                                settings=["player-name='Gen'"])
        window.activate("Join")
        host.play("33@3,3")
        host.talk("Good luck")
        window.says("^Good luck$")
        finger.touch(window.find("Stone 2", *STONES), to=window.cells("Board")[28])
        host.shows("^Your turn$")
        field = window.find("Say Something", pyatspi.ROLE_TEXT, pyatspi.ROLE_ENTRY)
        field.queryEditableText().setTextContents("Thanks")
        field.queryText().setCaretOffset(0)
        wait("the caret at the start", lambda: field.queryText().caretOffset == 0)
        finger.touch_in_panel(field)
        wait("the caret at the end", lambda: field.queryText().caretOffset == len("Thanks"))

    def test_review(self):
        window, finger = self.launch_on_wayland(self.write("game", " ".join(MOVES)))
        finger.touch_in_panel(window.find("Review", *BUTTONS))
        finger.touch_in_panel(window.find_start("Turning Point"))
        finger.touch_in_panel(window.find("Next Mistake", *BUTTONS))
        window.says("^Expected after the played")
        finger.touch_in_panel(window.find("Safe Stones", pyatspi.ROLE_CHECK_BOX))
        wait("the marks", lambda: any(
            re.search("safe|change hands", cell.description) for cell in window.cells("Board")))
        finger.touch_in_panel(window.find("Close Review", *BUTTONS))
        window.says(" wins by ")

    def test_long_touch_flags(self):
        window, finger = self.launch_on_wayland("--game", "minesweeper")
        cells = window.cells("Minefield")
        covered = cells[40].name.split(", ")[-1]
        finger.touch(cells[40])
        wait("the opening", lambda: not cells[40].name.endswith(covered))
        cell = next(cell for cell in cells if cell.name.endswith(covered))
        finger.touch(cell, seconds=1)
        wait("the flag", lambda: "flag" in cell.name)

    def test_sounds(self):
        self.start("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1",
                   "-L", "module-native-protocol-unix", "-L", "module-null-sink sink_name=sink")
        wait("PulseAudio", Path(os.environ["XDG_RUNTIME_DIR"], "pulse/native").exists)
        heard = self.home / "heard"
        with heard.open("wb") as file:
            self.start("parec", "-d", "sink.monitor", "--channels=1", "--format=s16le",
                       "--latency-msec=20", stdout=file)
        wait("the recording", lambda: heard.stat().st_size > 0)

        def count_loud():
            data = heard.read_bytes()
            return sum(abs(sample) > 500 for sample in array.array("h", data[:len(data) // 2 * 2]))

        for switch in ("false", "true"):
            self.set_up(f"sounds={switch}")
            window = self.launch(self.write("game", MOVES[0]))
            window.says("^Move 2$")
            window.type_move(MOVES[1])
            window.says("^Move 3$")
            time.sleep(3)
            self.assertEqual(count_loud() > 100, switch == "true", count_loud())
            window.quit()


if __name__ == "__main__":
    tap.main()
