"""The review and the coach in the real window."""
import json
import re
import time

import pyatspi
import tap
from desktop import BUTTONS, GAMES, WindowTest, cli, wait

MOVES = GAMES[0]["moves"].split()


def state(home):
    return json.loads(cli("replay", home / "data/kazuhasami/kazuhasami.state") or "{}")


class Review(WindowTest):
    def test_review_tries_and_drills(self):
        window = self.launch(self.write("game", " ".join(MOVES[:40])))
        window.says("^Move 41$")
        window.keys("ctrl+e", "Left", "Left", "Right")
        window.says(f"^Black: {MOVES[39]} ")
        cells = window.cells("Board")
        cell = wait("a value", lambda: next(
            (n for n in cells if re.match(r"[−+]?\d", n.description)), None))
        window.click(cell)
        window.says(r"^After \d+@\d,\d: (White|Black|Even)")
        window.keys("Escape")
        window.says(f"^Black: {MOVES[39]} ")
        window.press("Summary")
        window.press("Learn from My Mistakes")
        played = window.says(r"^Mistake 1 of 5: .* than (\S+)$")[1]
        stone, row, column = re.split("[@,]", played)
        window.keys(*stone)
        window.click(cells[int(row) * 8 + int(column)])
        window.says(f"^Try again: {played} loses")
        window.press("Show the Answer")
        window.says("^The best move is")
        for number in range(2, 6):
            window.press("Next")
            window.says(f"^Mistake {number} of 5")
        window.press("Next")
        window.says("^You found 0 of 5 ")
        window.keys("Escape", "Escape")
        window.says("^Move 41$")
        wait("the tried line", lambda: state(self.home)["lines"] == 2)
        self.assertEqual(state(self.home)["moves"], MOVES[:40])

    def test_list_follows_quick_steps(self):
        window = self.launch(self.write("game", " ".join(MOVES)))
        window.says("wins by")
        window.keys("ctrl+e")
        window.find_start("White: accuracy")
        window.keys(*["Left"] * 30)
        window.says("^Move 35$")
        time.sleep(1)
        row = next(n for n in window.nodes() if n.name.startswith(f"35, White, {MOVES[34]}"))
        top, heading = (n.queryComponent().getExtents(pyatspi.WINDOW_COORDS).y
                        for n in (row, window.find("Play from Here", *BUTTONS)))
        self.assertGreater(top, heading)

    def test_story_leads_to_a_line_on_the_board(self):
        window = self.launch(self.write("game", " ".join(MOVES)))
        window.says("wins by")
        cells = window.cells("Board")
        window.keys("ctrl+e")
        window.find_start("Best Move of the Game")
        window.click(window.find_start("Turning Point, Move"))
        window.says(r"^(White|Black): \S+ loses")
        window.press("Summary")
        window.keys(*["Left"] * 8)
        window.says(f"^White: {MOVES[56]} loses 10 stones; 3@0,1 is better$")
        window.says(r"^\?\? Blunder · .*3@0,1 is better")
        self.assertIn("+4", cells[1].description)
        window.keys("shift+Left")
        wait("the best line", lambda: "+4" not in cells[1].description and cells[1].description)
        window.click(window.find_start("Expected after the best move, White, 3@0,1"))
        window.says(r"^After 3@0,1: White \+4$")
        self.assertEqual(state(self.home)["lines"], 1)

    def test_coach_offers_a_blunder_back(self):
        moves = " ".join(MOVES[:56])
        window = self.launch(self.write("game", (
            "[Kazuhasami]\nVersion=3\nGame=kazuhasami\nRule=line\nWhite=person\nWhiteCoach=true\n"
            f"Black=rank-1\nMoves={moves}\nRedo=\nId=0d5c1e0e-5a51-4c0b-8a0c-6f1f3b7d2a44\n")))
        window.says("^Not rated: the coach is on")
        for button, then in (("Take It Back", "^Move 57$"), ("Play On", "^Move 59$")):
            window.type_move(MOVES[56])
            window.says("^The coach has stopped the game")
            window.says("^Move 58$")
            window.press(button)
            window.says(then)


if __name__ == "__main__":
    tap.main()
