"""Start-up time, idle memory and idle CPU of programs beside the last, in turns, started plainly.

    tests/support/with-display python3 tests/ui/bench_startup.py KAZUHASAMI EMPTY /usr/games/iagno
"""
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROUNDS = 11


def cpu_ticks(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().rsplit(")")[1].split()[11:13]))


def measure(program):
    """Milliseconds until the window is mapped, MiB of PSS, and clock ticks in two idle seconds."""
    with subprocess.Popen(["stdbuf", "-oL", "xev", "-root", "-event", "substructure"],
                          stdout=subprocess.PIPE, text=True) as events:
        time.sleep(0.2)
        start = time.monotonic()
        with subprocess.Popen([program], stderr=subprocess.DEVNULL) as process:
            next(line for line in events.stdout if line.startswith("MapNotify"))
            milliseconds = 1000 * (time.monotonic() - start)
            events.kill()
            time.sleep(1.5)
            ticks = cpu_ticks(process.pid)
            time.sleep(2)
            ticks = cpu_ticks(process.pid) - ticks
            memory = Path(f"/proc/{process.pid}/smaps_rollup").read_text()
            process.terminate()
    return milliseconds, int(re.search(r"Pss:\s*(\d+)", memory)[1]) / 1024, ticks


def main():
    programs = sys.argv[1:]
    rounds = [[measure(program) for program in programs] for _ in range(ROUNDS)]
    medians = [[statistics.median(column) for column in zip(*runs)] for runs in zip(*rounds)]
    for program, (start, memory, ticks) in zip(programs, medians):
        print(f"{Path(program).name}: {start:.0f} ms ({start / medians[-1][0]:.2f}), "
              f"{memory:.1f} MiB ({memory / medians[-1][1]:.2f}), {ticks} idle ticks")


if __name__ == "__main__":
    main()
