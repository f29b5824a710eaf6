"""A new player's first hour in the real window: lessons, a game, its review, and puzzles."""
import json
import time

import tap
from desktop import GAMES, STONES, WindowTest, cli, clipboard, wait

ANSWERS = "17@3,2 31@3,4 45@3,4 55@3,5 25@3,3 31@2,5 1@3,4 33@0,3 31@0,2 9@3,5".split()
MOVES = GAMES[0]["moves"].split()


class Newcomer(WindowTest):
    def state(self, game="kazuhasami"):
        return json.loads(cli("replay", self.home / f"data/kazuhasami/{game}.state") or "{}")

    def test_lessons_lead_to_a_game(self):
        window = self.launch()
        window.says("sandwiching their numbers")
        window.press("Learn to Play")
        for number, move in enumerate(ANSWERS, 1):
            window.says(f"^Lesson {number} of 10: [^✓]*$")
            if number == 3:
                window.type_move("35@3,4")
                window.says("40 is outside 11–35")
            window.type_move(move)
            window.says(f"^{number} of 10 solved")
            window.keys("Return")
        window.says("^White to move$")
        self.assertFalse([n for n in window.nodes() if n.name == "Message"])
        window.type_move("31@3,3")
        window.says("^Move 3$")
        window.quit()
        window = self.launch()
        window.keys("alt+5")
        window.says("^10 of 10 solved")
        window.keys("alt+1")
        window.says("^Move 3$")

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

    def test_puzzle(self):
        first = next(p for p in json.loads(cli("puzzles"))["puzzles"] if p["difficulty"] == 1)
        window = self.launch()
        window.keys("alt+6")
        window.says("^Puzzle of the Day, difficulty")
        window.press("Next")
        window.says("^Puzzle 1 of")
        window.type_move(first["solutions"][-1])
        window.says("^Solved!|^Right so far| wins by ")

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
