"""How long a move takes from the key in one window to the status in the other, through ntfy.

    tests/support/with-display /usr/bin/python3 tests/ui/bench_friend.py

It needs the environment of the window tests. The time includes xdotool's start and AT-SPI's report.
"""
import statistics
import time
from pathlib import Path

import pyatspi
import tap
from desktop import GAMES, WindowTest, wait
from friends import Elsewhere, Ntfy, Player
from gi.repository import GLib


def count_ticks(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().rsplit(")")[1].split()[11:13]))


class Bench(WindowTest):
    def test_move(self):
        relay, guest = Ntfy(self), Elsewhere(self)
        relay.start()
        host = Player(self.home / "host", relay.address, "Hana", "--black", "friend")
        self.addCleanup(host.kill)
        guest.launch(self.home / "guest", relay.address, "Gen", host.copy("Copy Invitation"))
        guest.join()
        arrivals, times = [], []
        pyatspi.Registry.registerEventListener(
            lambda event: event.any_data == "Your turn" and arrivals.append(time.monotonic()),
            "object:property-change:accessible-name")
        moves = GAMES[1]["moves"].split()
        for ours, theirs in zip(moves[:22:2], moves[1::2]):
            host.play(ours)
            guest.aim(theirs)
            wait("the events so far", lambda: True)
            arrivals.clear()
            start = time.monotonic()
            guest.keys("Return")
            while not arrivals:
                GLib.MainContext.default().iteration(True)
            times.append(1000 * (arrivals[0] - start))
        time.sleep(5)
        ticks = count_ticks(host.process.pid)
        time.sleep(5)
        print(f"# median {statistics.median(times):.0f} ms, most {max(times):.0f} ms;",
              f"{count_ticks(host.process.pid) - ticks} clock ticks in 5 s of waiting")


if __name__ == "__main__":
    tap.main()
