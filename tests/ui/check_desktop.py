"""The keyring and the portals. scripts/check-desktop gives each test a session of its own."""
import json
import subprocess
import time

import pyatspi
import tap
import test_storage
from desktop import WindowTest, cli, run, wait, walk
from peers import KEY, Mock, plays, stop
from test_models import KEY_FIELD, fill


class Desktop(WindowTest):
    drop = test_storage.Storage.drop

    def launch(self, *arguments):
        """The portal's own dialogs are applications too, so to leave is only to end."""
        window = super().launch(*arguments)
        self._cleanups.pop()
        self.addCleanup(stop, window.process)
        return window

    def start_keyring(self):
        daemon = subprocess.Popen(
            ["gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"],
            stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(daemon.wait)
        self.addCleanup(daemon.kill)
        daemon.stdin.write(b"password")
        daemon.stdin.close()
        run("gdbus", "wait", "--session", "org.freedesktop.secrets")

    def test_keyring(self):
        self.start_keyring()
        first, second = Mock(self, plays(KEY)), Mock(self, plays())
        window = self.launch("--white", "model")
        for name, text in (("Address", first.address), (KEY_FIELD, KEY), ("Model", "m")):
            fill(window, name, text)
        window.activate("Save")
        window.says("^Move 2$")
        window.quit()

        window = self.launch("--white", "model")
        wait("the request", lambda: len(first.requests) == 2)
        self.assertEqual(first.requests[1]["headers"]["Authorization"], f"Bearer {KEY}")

        def check_keyless(mock):
            n_requests = len(mock.requests)
            window.activate("Test")
            wait("the test", lambda: len(mock.requests) > n_requests)
            self.assertNotIn("Authorization", mock.requests[-1]["headers"])

        window.activate("Set Up")
        fill(window, "Address", second.address)
        check_keyless(second)
        fill(window, "Address", first.address)
        window.activate("Forget")
        wait("no key", lambda: not any("is saved" in text for text in window.labels()))
        check_keyless(first)
        window.quit()
        for path in self.home.rglob("*"):
            self.assertFalse(path.is_file() and KEY.encode() in path.read_bytes(), path)

    def portal(self, title):
        dialog = wait("the dialog", lambda: run(
            "xdotool", "search", "--onlyvisible", "--name", f"^{title}$").strip() or None)
        run("xdotool", "windowfocus", "--sync", dialog)
        return wait("the portal", lambda: next(
            (app for app in pyatspi.Registry.getDesktop(0) if app and "portal" in app.name), None))

    def type_path(self, key, path):
        time.sleep(1)
        run("xdotool", "key", key, "type", "--delay", 40, path)
        run("xdotool", "sleep", 1, "key", "Return")

    def test_portal_saves_and_opens(self):
        # GLib takes an empty file for text, whatever its name.
        folder = self.write("games/picture.png", "PNG").parent
        window = self.launch()
        window.click(window.cells("Board")[0])
        window.type_move("33@3,3")
        window.says("^Move 2$")
        window.keys("ctrl+s")
        self.portal("Save Game")
        self.type_path("ctrl+a", folder / "bare")
        window.says("Game saved")
        self.assertEqual(json.loads(cli("replay", folder / "bare"))["moves"], ["33@3,3"])

        window.focus()
        window.type_move("2@3,4")
        window.says("^Move 3$")
        window.keys("ctrl+o")
        portal = self.portal("Open Game")
        self.type_path("ctrl+l", f"{folder}/")

        def read_offer():
            names = {node.name for node in walk(portal)}
            return "bare" in names and names

        self.assertNotIn("picture.png", wait("the game on offer", read_offer))
        self.type_path("ctrl+l", folder / "bare")
        window.says("Opened a game of 1 move")

    def test_clock_under_the_portal(self):
        window = self.launch("--game", "minesweeper")
        window.keys("Return")
        window.says("^0:0[1-9]$")
        window.keys("ctrl+o")
        self.portal("Open Game")
        window.says("^Paused$")
        clock = window.says(r"^0:\d\d$")[0]
        time.sleep(2)
        self.assertEqual(window.says(r"^0:\d\d$")[0], clock)
        window.keys("Escape")
        wait("the clock to go on", lambda: window.says(r"^0:\d\d$")[0] > clock)

    def test_unseen_drop(self):
        window = self.launch()
        with self.drop(self.write("game", "33@3,3")):
            window.says("cannot see this file")


if __name__ == "__main__":
    tap.main()
