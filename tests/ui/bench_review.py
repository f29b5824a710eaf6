"""How long the real window takes to give every move of a game a first verdict. The time includes
that of looking, through AT-SPI, so it is an upper bound."""
import statistics
import tempfile
import time
from pathlib import Path

from desktop import GAMES, Window


def measure(moves):
    with tempfile.TemporaryDirectory() as home:
        (Path(home) / "game").write_text(moves)
        window = Window(home, Path(home) / "game")
        window.says("^Move 64$")
        start = time.monotonic()
        window.keys("ctrl+e")
        window.find_start("White: accuracy")
        seconds = time.monotonic() - start
        window.kill()
    return seconds


if __name__ == "__main__":
    times = [measure(game["moves"]) for game in GAMES[:5]]
    print(f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
