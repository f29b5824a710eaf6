"""A real ntfy on a port of its own, and two windows that play through it.

One desktop holds one window, so the second runs on another: as a program, this file serves it.
"""
import contextlib
import json
import re
import sqlite3
import subprocess
import sys
import tempfile
import traceback
import urllib.request
from pathlib import Path

import pyatspi
from desktop import BUTTONS, Window, clipboard, run, set_clipboard, wait
from peers import hold_port, real, stop

APP = "io.github.kazuhasami.Kazuhasami"
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Ntfy:
    """It batches its writes, as the public one does."""

    def __init__(self, test):
        self.program = real(test, "ntfy/bin/ntfy")
        folder = tempfile.TemporaryDirectory()
        test.addCleanup(folder.cleanup)
        test.addCleanup(self.stop)
        self.folder = Path(folder.name)
        self.address = f"http://127.0.0.1:{hold_port(test)}"
        self.process = None

    def start(self, *options, exempt=True):
        """With an empty memory."""
        self.stop()
        for path in self.folder.iterdir():
            path.unlink()
        self.process = subprocess.Popen(
            [self.program, "serve", "--config", "/dev/null", "--web-root", "disable",
             "--listen-http", self.address.removeprefix("http://"),
             "--cache-file", self.folder / "cache.db", "--cache-batch-size", "100",
             "--cache-batch-timeout", "1500ms", *options,
             *["--visitor-request-limit-exempt-hosts", "127.0.0.1"] * exempt],
            env={}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait("ntfy", self.is_ready)

    def is_ready(self):
        try:
            return bool(OPENER.open(f"{self.address}/v1/health").read())
        except OSError:
            return False

    def stop(self):
        if self.process:
            stop(self.process)
        self.process = None

    def messages(self):
        with contextlib.closing(sqlite3.connect(self.folder / "cache.db")) as cache:
            return [text for text, in cache.execute("SELECT message FROM messages")]


class Player(Window):
    """A window, with steps whose arguments and results can go through a pipe."""

    def __init__(self, home, relay, name, *arguments, **options):
        for config in ("config", f".var/app/{APP}/config"):  # the second is the Flatpak's
            settings = Path(home, config, "glib-2.0/settings/keyfile")
            if not settings.exists():
                settings.parent.mkdir(parents=True)
                settings.write_text(f"[io/github/kazuhasami/Kazuhasami]\nrelay='{relay}'\n"
                                    f"player-name='{name}'\n", encoding="utf-8")
        # Whatever goes wrong, the default relay is not contacted.
        options.setdefault("env", {"KAZUHASAMI_SERVERS": relay})
        self.titles = Path(home) / "notifications"
        with self.titles.open("w") as titles:
            self.service = subprocess.Popen(
                [sys.executable, Path(__file__).with_name("notifications.py")], stdout=titles)
        self.is_notified("ready")
        super().__init__(home, *arguments, **options)

    def kill(self):
        super().kill()
        stop(self.service)

    def is_notified(self, title):
        wait(title, lambda: title in self.titles.read_text(encoding="utf-8").splitlines())

    def lose_focus(self):
        root = run("xdotool", "search", "--maxdepth", 0, "--name", "").split()[0]
        run("xdotool", "mousemove", 9999, 9999, "windowfocus", root)

    def shows(self, pattern):
        return self.says(pattern)[0]

    def can(self, name):
        return self.find(name, *BUTTONS).getState().contains(pyatspi.STATE_SENSITIVE)

    def copy(self, button):
        set_clipboard("nothing")
        self.activate(button)
        return wait("a link", lambda: clipboard().startswith("kazuhasami:") and clipboard())

    def paste(self, text):
        set_clipboard(text)
        self.focus()
        self.keys("ctrl+v")

    def join(self):
        self.activate("Join")
        wait("the dialog to close", lambda: all(n.name != "Join" for n in self.nodes()))
        self.focus()

    def play(self, move):
        self.aim(move)
        status = self.find("Your turn", pyatspi.ROLE_LABEL)
        self.keys("Return")
        wait("the move", lambda: status.name != "Your turn")

    def aim(self, move):
        """All of a move but Enter."""
        stone, row, column = re.split("[@,]", move)
        self.says("^Your turn$")
        self.keys(*stone)
        self.move_cursor(int(row), int(column))

    def talk(self, text):
        self.click(self.find("Say Something", pyatspi.ROLE_TEXT, pyatspi.ROLE_ENTRY))
        run("xdotool", "type", text)
        self.keys("Return")
        self.says(f"^{re.escape(text)}$")
        self.click(self.cells("Board")[0])

    def resign(self):
        self.activate("Resign")
        self.says("^Resign This Game")
        self.confirm("Resign")
        self.says("^You lose$")
        self.focus()

    def run_action(self, name):
        run("gdbus", "call", "--session", "--dest", APP,
            "--object-path", "/io/github/kazuhasami/Kazuhasami/window/1",
            "--method", "org.gtk.Actions.Activate", name, "[]", "{}")


class Elsewhere:
    """A Player on another desktop."""

    def __init__(self, test):
        here = Path(__file__)
        self.server = subprocess.Popen(
            [here.with_name("with-display"), sys.executable, here], stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, text=True)
        test.addCleanup(self.server.communicate)

    def __getattr__(self, name):
        def call(*arguments):
            print(json.dumps([name, *arguments], default=str), file=self.server.stdin, flush=True)
            failure, result = json.loads(self.server.stdout.readline())
            assert not failure, failure
            return result
        return call


def serve():
    player = None
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        try:
            if name == "launch":
                player = Player(*arguments)
            answer = [None, None if name == "launch" else getattr(player, name)(*arguments)]
        except Exception:
            answer = [traceback.format_exc(), None]
        print(json.dumps(answer, default=str), flush=True)
    if player:
        player.kill()


if __name__ == "__main__":
    serve()
