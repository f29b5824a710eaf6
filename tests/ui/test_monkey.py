"""Seeded abuse of the real window. KZ_MONKEY_EVENTS and KZ_MONKEY_SEED set how much and which."""
import contextlib
import os
import random
import re
import statistics
import subprocess
import time
import unittest

import tap
from desktop import (BUTTONS, GAMES, PATIENCE, Window, WindowTest, clipboard, offer_on_clipboard,
                     run, set_clipboard, wait)
from gi.repository import GLib
from peers import Mock, answer, event, first_move
from test_models import NO_KEYRING

HEADER_HEIGHT = 56
BATCH = int(os.environ.get("KZ_MONKEY_BATCH", 25))
SETTINGS = """[io/github/kazuhasami/Kazuhasami]
relay='{0}'
player-name='Hana'
black-server='{0}'
black-model='m'
"""
SEATS = ["friend", "model", "chat", "mcp", "rank-3"]
# The ways into screens that random clicks would seldom reach.
DOORS = {"Copy Invitation", "Join", "Copy Move", "Leave", "Resign", "Rematch",
         "Review", "Ask", "Summary", "Learn from My Mistakes", "Show the Answer", "Reasoning",
         "Solution", "Explore", "Puzzle of the Day"}
# Not Open and Save As: a monkey must not roam the file system.
KEYS = ("Left Right Up Down Tab Return Return Return space f plus minus 1 2 3 4 5 6 0 ctrl+z "
        "ctrl+z ctrl+y ctrl+h ctrl+c ctrl+v ctrl+v ctrl+r ctrl+k ctrl+shift+c ctrl+shift+v").split()
RARE_KEYS = ("ctrl+shift+n ctrl+e ctrl+e ctrl+period Escape alt+1 alt+1 alt+1 alt+2 alt+3 alt+4 "
             "alt+5 alt+6 shift+Left shift+Right").split()
DIALOG_KEYS = "F1 ctrl+comma ctrl+t ctrl+question ctrl+l ctrl+n".split()


def some_text(chance):
    moves = chance.choice(GAMES)["moves"]
    stone, row, column = (chance.randrange(n) for n in (66, 9, 9))
    return chance.choice([
        f"MOVE: {stone}@{row},{column}", f"{stone} at [{row},{column}] or {stone + 2} at [3,3]?",
        " ".join(moves.split()[:chance.randrange(1, 65)]), moves[:chance.randrange(1, 300)],
        "d3c3b3b2f5a3a1", "d3c3b3d2e1d6d7e3", "<b>%n%s&", bytes([255, 254, stone + 1]),
        f"(;GM[2]PB[<b>];B[fe]C[{stone}](;W[df];B[cc])(;W[ff]C[%n];B[aa]))"])


def chat(handler):
    """As a relay, this only sends nonsense."""
    body = handler.server.requests.pop()["body"]
    prompt = body["messages"][0]["content"] if body else ""
    move = f"MOVE: {first_move(prompt)}" if re.search(r"can play are \[", prompt) else ""
    return event(reasoning_content="Hm.") + event(f"**Well** <b>%s\n{move}", "stop")


def some_event(chance, width, height):
    kind = chance.random()
    if kind < 0.45:
        return ["mousemove", chance.randrange(8, width - 8),
                chance.randrange(HEADER_HEIGHT, height - 8),
                "click", "--delay", 1, chance.choice([1, 1, 1, 1, 1, 3, 4, 5])]
    return ["key", "--delay", 1, chance.choice(KEYS if kind < 0.96 else RARE_KEYS)]


def read_still_heap(fifo):
    """In KiB, or None while it changes."""
    readings = {int(fifo.read_text().split()[0]) // 1024 for _ in range(3)}
    return readings.pop() if len(readings) == 1 else None


class Monkey(WindowTest):
    def change_a_seat(self, window, chance):
        seats = [n for n in window.nodes() if n.name.startswith("Who plays")]
        if seats:
            window.click(chance.choice(seats))
            time.sleep(0.2)
            window.keys("Home", *["Down"] * chance.randrange(8), "Return")

    def launch_with_server(self, **env):
        """It may press Test on a provider's preset, so no other server can be reached."""
        address = Mock(self, answer([chat])).address
        env = {"KAZUHASAMI_SERVERS": f"{address}*", **NO_KEYRING, **env}
        for home in (self.home, self.home / "host"):
            self.write(home / "config/glib-2.0/settings/keyfile", SETTINGS.format(address))
        # With no window manager, GTK 4.8 loses count of presses after a click on a window's border.
        self.write("config/gtk-4.0/gtk.css", "window, window.solid-csd { padding: 0; border: 0; }")
        host = Window(self.home / "host", "--black", "friend", env=env)
        self.addCleanup(host.kill)
        host.activate("Copy Invitation")
        self.invitation = wait("a link", lambda: re.match("kazuhasami:[!-~]+", clipboard()))[0]
        host.quit()
        return self.launch(env=env)

    def visit_a_screen(self, window, chance):
        if chance.random() < 0.5:
            arguments = chance.choice([[self.invitation], *(["--black", seat] for seat in SEATS)])
            subprocess.run([*window.command, *arguments], env=window.env, timeout=PATIENCE,
                           check=True)
        for _ in range(3):
            # There may be none, or it may go away.
            with contextlib.suppress(IndexError, GLib.Error, NotImplementedError):
                doors = [n for n in window.nodes() if n.name in DOORS and n.getRole() in BUTTONS]
                chance.choice(doors).queryAction().doAction(0)

    def test_abuse(self):
        # GDK leaks a stream for each selection of another X client that it looks at.
        window = self.launch_with_server(ASAN_OPTIONS="detect_leaks=0:handle_sigtrap=1")
        self.abuse(window, int(os.environ.get("KZ_MONKEY_EVENTS", 750)), offer_on_clipboard)

    @unittest.skipUnless(os.environ.get("KZ_SANITIZED"), "only a sanitizer sees leaks")
    def test_a_monkey_with_no_other_clipboard_leaks_nothing(self):
        options = f"{os.environ['LSAN_OPTIONS']}:exitcode=0:log_path={self.home}/report"
        window = self.launch_with_server(LSAN_OPTIONS=options)
        window.keys("ctrl+c")
        self.abuse(window, 750, lambda text: None)
        # GLib lets go of its first table of quarks when it needs a larger one. The stack is too
        # short for a suppression.
        for report in (path.read_text() for path in self.home.glob("report.*")):
            self.assertEqual(re.findall("SUMMARY: .*?: (.*)", report),
                             ["16384 byte(s) leaked in 1 allocation(s)."], report)

    def abuse(self, window, n_events, offer):
        chance = random.Random(int(os.environ.get("KZ_MONKEY_SEED", 1)))
        for _ in range(n_events // BATCH):
            offer(some_text(chance))
            if chance.random() < 0.3:
                run("xdotool", "windowsize", window.id,
                    chance.randrange(360, 1367), chance.randrange(640, 769))
            if chance.random() < 0.3:
                self.change_a_seat(window, chance)
            if chance.random() < 0.1:
                window.keys(chance.choice(DIALOG_KEYS), "Tab", "Tab", "space", "Escape")
            if chance.random() < 0.1:
                window.keys("ctrl+n", "Return")
            if chance.random() < 0.25:
                self.visit_a_screen(window, chance)
            size = window.size()
            run("xdotool", *[word for _ in range(BATCH) for word in some_event(chance, *size)])
            window.focus()
            window.keys("Escape")
            self.assertIsNone(window.process.poll())
            window.says(".")  # it still answers
        window.keys("Escape", "Escape")
        window.quit()

    @unittest.skipIf(os.environ.get("KZ_SANITIZED"), "a sanitizer holds on to freed memory")
    def test_memory_from_game_to_game(self):
        fifo = self.home / "heap"
        os.mkfifo(fifo)
        window = self.launch(env={"LD_PRELOAD": os.environ["KZ_HEAP_PROBE"], "KZ_HEAP_FIFO": fifo})
        sizes = []
        for game in GAMES[:2] * 20:
            *moves, last = game["moves"].split()
            set_clipboard(" ".join(moves))
            with window.flashes("Opened a game of 63"):
                window.keys("ctrl+shift+v")
            window.type_move(last)
            window.keys("ctrl+e", "ctrl+z", "ctrl+z", "ctrl+shift+n", "alt+4", "Return",
                        "ctrl+shift+n", "alt+3", "Return", "ctrl+shift+n", "alt+1")
            window.says("^Move 1$")
            sizes.append(wait("the window to rest", lambda: read_still_heap(fifo)))
        print("# KiB after each game:", *sizes)
        # Caches grow in a few steps; a leak grows all the time. So does the list of finished games,
        # but by little.
        growth = [(later - earlier) / 2 for earlier, later in zip(sizes[10:], sizes[12:])]
        self.assertLess(statistics.median(growth), 20)


if __name__ == "__main__":
    tap.main()
