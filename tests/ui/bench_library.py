"""What a large library costs the real window: time with 20,000 games against 200."""
import os
import shutil
import statistics
import tempfile
import time
import uuid
from pathlib import Path

from desktop import GAMES, Window, run

SIZES = 200, 20000
RUNS = 5


def fill(home, size):
    """Stores the games as version 1 did, and lets the program take them in."""
    folder = home / "data/kazuhasami"
    folder.mkdir(parents=True)
    with (folder / "statistics").open("w") as file:
        file.write("[Kazuhasami]\nVersion=1\n")
        for number in range(size):
            name = uuid.uuid4()
            file.write(f"[Finished kazuhasami {name}]\nTime={1700000000 + number}\n"
                       f"Game=kazuhasami\nRule=line\nWhite=level-{number % 6 + 1}\nBlack=person\n"
                       f"Moves={GAMES[0]['moves']}\nRedo=\nId={name}\n")
    run("env", f"XDG_DATA_HOME={home}/data", os.environ["KZ_CLI"], "games")
    (folder / "kazuhasami.state").write_text(
        f"[Kazuhasami]\nVersion=1\nGame=kazuhasami\nRule=line\nWhite=person\nBlack=person\n"
        f"Moves={GAMES[0]['moves'].rpartition(' ')[0]}\nRedo=\nId={uuid.uuid4()}\n")


def settled_seconds(window):
    """The CPU time of all threads, once it has stopped growing."""
    earlier, ticks = None, 0
    while ticks != earlier:
        time.sleep(0.5)
        fields = Path(f"/proc/{window.process.pid}/stat").read_text().split()
        earlier, ticks = ticks, int(fields[13]) + int(fields[14])
    return ticks / os.sysconf("SC_CLK_TCK")


def measure(home):
    window = Window(home)
    started = settled_seconds(window)
    window.type_move(GAMES[0]["moves"].split()[-1])
    finished = settled_seconds(window)
    window.keys("ctrl+l")
    listed = settled_seconds(window)
    window.says(" vs ")
    window.keys("Escape")
    window.focus()
    began = time.monotonic()
    window.keys("ctrl+q")
    window.process.wait()
    quitting = time.monotonic() - began
    window.kill()
    return started, finished - started, listed - finished, quitting


def main():
    with tempfile.TemporaryDirectory() as top:
        for size in SIZES:
            fill(Path(top) / str(size), size)
        times = {size: [] for size in SIZES}
        for number in range(RUNS):
            for size in SIZES:
                home = shutil.copytree(f"{top}/{size}", f"{top}/{size}-{number}")
                times[size].append(measure(home))
    names = "start-up", "finishing a game", "opening Games", "quitting, by the clock"
    for index, name in enumerate(names):
        small, large = (statistics.median(run[index] for run in times[size]) for size in SIZES)
        print(f"{name}: {small:.2f} s with {SIZES[0]} games, {large:.2f} s with {SIZES[1]}, "
              f"ratio {large / small:.2f}")


if __name__ == "__main__":
    main()
