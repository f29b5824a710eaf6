"""A new player's first hour in the real window: a game and its review."""
import json
import time

import tap
from desktop import GAMES, STONES, WindowTest, cli, clipboard, wait

MOVES = GAMES[0]["moves"].split()


class Newcomer(WindowTest):
    def state(self, game="kazuhasami"):
        return json.loads(cli("replay", self.home / f"data/kazuhasami/{game}.state") or "{}")

    def test_short_game_to_its_ending_and_the_next(self):
        self.write("config/glib-2.0/settings/keyfile",
                   "[io/github/kazuhasami/Kazuhasami]\nkazuhasami-start='short'\n"
                   "kazuhasami-opponent='computer'\nkazuhasami-rank=1\nanimation-speed='fast'\n")
        window = self.launch()
        window.press("New Game")
        window.says("24 empty cells")
        window.activate("Start")
        window.focus()
        for number in range(41, 64, 2):
            window.says(f"^Move {number}$")
            wait("the move on disk", lambda: len(self.state().get("moves", [])) == number - 1)
            window.type_move(json.loads(cli(
                "move", "--rank", 12, self.home / "data/kazuhasami/kazuhasami.state"))["move"])
        window.says("^You win$")
        window.says(r"Your rank: \d+\nAgainst Rank 1\nToday: won 1, lost 0")
        window.press("Next Rank")
        window.says("^Move 42$")
        saved = (self.home / "data/kazuhasami/kazuhasami.state")
        wait("the next game", lambda: "White=rank-2\nBlack=person" in saved.read_text())
        window.keys("ctrl+t")
        window.says("^Your Strength: Rank")

    def test_counts_stay_and_a_stone_is_dragged(self):
        window = self.launch(self.write("game", "11@3,3 20@3,4 1@2,2 60@3,5"))
        window.says("^Move 5$")
        cells, stone = window.cells("Board"), window.find("Stone 61", *STONES)
        window.point(cells[30])
        wait("the count", lambda: stone.description == "Turns 2 stones")
        window.point(stone)
        time.sleep(0.3)
        self.assertEqual(stone.description, "Turns 2 stones")
        window.point(stone, "mousedown", 1)
        window.point(cells[24])
        window.point(cells[30], "sleep", 0.1, "mouseup", 1)
        wait("the move", lambda: cells[28].description == "just turned")
        self.assertEqual(cells[30].name, "Row 3, column 6, white 61, last move")
        with window.flashes("^Chain 1$"):
            window.keys("F10")
            window.pick("Replay Last Move")

    def test_threats(self):
        window = self.launch(self.write("game", "21@3,3 10@3,2"))
        window.says("^Move 3$")
        cells = window.cells("Board")
        window.keys("F10")
        window.pick("Show Threats")
        wait("the threat", lambda: cells[27].description == "threatened")
        window.keys("1")
        window.point(cells[28])
        wait("the shield of the 1", lambda: cells[27].description == "")

    def test_list_of_moves_only_looks(self):
        window = self.launch(self.write("game", " ".join(MOVES[:10])))
        window.says("^Move 11$")
        window.click(wait("a row", lambda: next(
            (n for n in window.nodes() if n.name.startswith(f"3, White, {MOVES[2]}")), None)))
        window.says("^Move 4$")
        self.assertEqual(self.state()["moves"], MOVES[:10])
        window.keys("Escape")
        window.says("^Move 11$")

    def test_reversi_position_editor(self):
        window = self.launch("--game", "reversi")
        window.keys("F10")
        window.menu_item("Edit Position").queryAction().doAction(0)
        window.cells("Position")[26].queryAction().doAction(0)
        wait("the stone", lambda: window.cells("Position")[26].name.endswith("black"))
        window.activate("Start")
        wait("the start", lambda: self.state("reversi").get("start"))
        window.focus()
        window.keys("F10")
        window.menu_item("Copy Posit").queryAction().doAction(0)
        wait("the position", lambda: clipboard() == self.state("reversi")["start"])
        self.assertEqual(clipboard()[24:32], "--XOX---")


if __name__ == "__main__":
    tap.main()
