"""Lessons and puzzles in the real window."""
import json
import os
import re

import pyatspi
import tap
from desktop import BUTTONS, WindowTest, cli, has_no_labels_or_menus, run, wait, walk

ANSWERS = "17@3,2 31@3,4 45@3,4 55@3,5 25@3,3 31@2,5 1@3,4 33@0,3 31@0,2 9@3,5".split()
PUZZLES = json.loads(cli("puzzles"))["puzzles"]
STONE = re.compile(r"Row (\d), column (\d), \w+ (\d+)")
SAVED = """[Kazuhasami]
Version=2
Game=kazuhasami
Rule=line
White=rank-1
Black=person
Dealt=59
Moves={} {}
Redo=
Id=2fdf1d8f-2588-44fe-8d53-4805625e4a34
"""
PLACES = ("Board", "White’s stones", "Black’s stones")


def find_puzzle(window):
    """The one whose stones are on the board."""
    def look():
        found = filter(None, (STONE.match(cell.name) for cell in window.cells("Board")))
        stones = {f"{m[3]}@{m[1]},{m[2]}" for m in found}
        return next((p for p in PUZZLES if set(p["moves"]) == stones), None)

    window.says("^You are ")
    return wait("a puzzle", look)


def solve(window, puzzle):
    moves = [puzzle["solutions"][-1]]
    window.type_move(moves[0])
    while puzzle["goal"] == "win" and len(puzzle["moves"]) + len(moves) < 63:
        wait("the reply", lambda: sum(bool(STONE.match(c.name)) for c in window.cells("Board"))
             == len(puzzle["moves"]) + len(moves) + 1)
        last = next(STONE.match(c.name) for c in window.cells("Board") if "last move" in c.name)
        moves.append(f"{last[3]}@{last[1]},{last[2]}")
        moves.append(json.loads(cli("solve", "-", text=" ".join(puzzle["moves"] + moves)))["move"])
        window.type_move(moves[-1])
    window.says(r"^Solved! \S")


def miss(window, puzzle):
    tries = (json.loads(cli("move", "--rank", 1, "--seed", seed, "-",
                            text=" ".join(puzzle["moves"])))["move"] for seed in range(1, 50))
    window.type_move(next(move for move in tries if move not in puzzle["solutions"]))


def find_shown(window, role, parent=None):
    """Looks inside buttons too, where popovers are."""
    return next((n for n in walk(parent or window.app, has_no_labels_or_menus)
                 if n.getRole() == role), None)


def rating(window):
    return int(window.says(r"^Rating (\d+)$")[1])


def places(window):
    """A walk can pass over the board if a rack comes or goes meanwhile, and is then made again."""
    def look():
        boxes = {n.name: n.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
                 for n in window.nodes() if n.name in PLACES}
        return boxes if "Board" in boxes else None

    return {name: (box.x, box.y, box.width, box.height)
            for name, box in wait("the board", look).items()}


class Learning(WindowTest):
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

    def test_rating_follows_first_tries(self):
        window = self.launch()
        window.keys("alt+6")
        first, before = find_puzzle(window), rating(window)
        self.assertLessEqual(len(first["moves"]), 12)
        solve(window, first)
        after = int(window.says(rf"^Right at the first try: rating {before} → (\d+)")[1])
        self.assertGreater(after, before)
        window.keys("Return")
        second = find_puzzle(window)
        self.assertGreater(second["rating"], first["rating"])
        window.keys("ctrl+h")
        window.says("^With help, this puzzle does not count")
        solve(window, second)
        self.assertEqual(rating(window), after)
        window.quit()
        window = self.launch()
        window.keys("alt+6")
        self.assertNotIn(find_puzzle(window), (first, second))
        self.assertEqual(rating(window), after)

    def test_weakest_theme_is_a_click_from_statistics(self):
        window = self.launch()
        window.keys("alt+6")
        find_puzzle(window)
        window.choose("Puzzles", 8)
        for _ in range(3):
            window.says("Defend, so that no reply turns")
            miss(window, find_puzzle(window))
            window.says("^Then the reply")
            window.says("^The first try missed")
            window.activate("Next")
        window.keys("alt+1", "ctrl+t")
        window.says(r"^Your Puzzle Rating: \d+")
        window.says("^Defence$")
        window.activate("Practise")
        window.says("Defend, so that no reply turns")

    def test_daily_keeps_a_streak_and_is_explored(self):
        window = self.launch()
        window.press("Puzzle of the Day")
        window.says("^Puzzle of the Day, rated")
        puzzle = find_puzzle(window)
        solve(window, puzzle)
        window.says("Streak: 1 day")
        window.press("Explore")
        window.says(f"^Move {len(puzzle['moves']) + 1}$")
        window.says(puzzle["solutions"][-1])
        window.quit()
        (self.home / "data/kazuhasami/kazuhasami.state").unlink()
        window = self.launch()
        button = window.find("Puzzle of the Day", *BUTTONS)
        wait("the streak", lambda: button.description == "Streak: 1 day ✓")

    def test_reviewed_blunder_becomes_a_puzzle(self):
        puzzle = next(p for p in PUZZLES if p["id"] == "4de89361")
        saved = SAVED.format(" ".join(puzzle["moves"]), "38@7,6")
        window = self.launch(self.write("game.kazuhasami", saved))
        window.says("^Move 6[12]$")
        window.keys("ctrl+e")
        wait("the puzzle", lambda: "puzzle own " in run(
            "env", f"XDG_DATA_HOME={self.home}/data", os.environ["KZ_CLI"], "export"))
        window.keys("alt+6")
        find_puzzle(window)
        window.choose("Puzzles", 2)
        window.says("blundered here in your game")
        window.type_move(puzzle["solutions"][0])
        window.says("^Solved!")
        window.keys("Return")
        window.says("^None is waiting")

    def test_narrow_window_keeps_the_ways_in_a_popover(self):
        window = self.launch()
        window.resize(360, 640)
        window.keys("alt+6")
        find_puzzle(window)
        window.press("More")
        chooser = wait("the popover", lambda: find_shown(window, pyatspi.ROLE_COMBO_BOX))
        window.keys("Tab", "Return")
        wait("the list", lambda: find_shown(window, pyatspi.ROLE_LIST_ITEM, chooser))
        window.keys("Down", "Return")
        window.says("^Puzzle of the Day, rated")
        wait("the popover to close", lambda: not find_shown(window, pyatspi.ROLE_COMBO_BOX))
        window.keys("ctrl+h")
        window.says("^Play at")

    def test_the_ways_can_have_the_focus_while_the_window_narrows(self):
        window = self.launch()
        window.keys("alt+5")
        window.says("^Lesson 1 ")
        button = window.find("Back to the Game", *BUTTONS)
        window.point(button, "mousedown", 1, "mousemove", 0, 0, "mouseup", 1)
        wait("the focus", lambda: button.getState().contains(pyatspi.STATE_FOCUSED))
        window.resize(360, 640)
        window.find("More", *BUTTONS)
        window.keys("ctrl+h")
        window.says("^Play at")

    def test_board_and_racks_stay(self):
        for size, least in ((1100, 700), 400), ((360, 640), 320):
            window = self.launch()
            window.resize(*size)
            window.keys("alt+5")
            window.says("^Lesson ")
            wait("the size", lambda: least <= places(window)["Board"][2] < size[0])
            before = places(window)
            window.press("Solution")
            window.activate("Try Again")
            window.find("Hint", *BUTTONS)
            wait("the rack", lambda: places(window) == before)
            window.keys("alt+6")
            find_puzzle(window)
            for button in "Hint", "Solution", "Next", "Hint":
                window.activate(button)
                find_puzzle(window) if button == "Next" else window.says("With help")
                self.assertEqual(places(window)["Board"], before["Board"])
                self.assertLessEqual(set(places(window).values()), set(before.values()))
            window.quit()


if __name__ == "__main__":
    tap.main()
