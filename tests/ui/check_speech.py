"""Plays by ear, with Orca. See scripts/check-desktop."""
import json
import re

import tap
from desktop import GAMES, WindowTest, cli, wait
from listener import Listener
from test_learning import find_puzzle


class Speech(WindowTest):
    def begin(self, *arguments):
        self.listener = Listener(self)
        self.window = self.launch(*arguments)
        self.window.cells("Board")

    def hear(self, *patterns):
        """Each must be spoken to its end, in this order, and the last only once."""
        pattern = ".*".join(patterns)
        heard = self.listener.hear(pattern)
        self.assertEqual(len(re.findall(patterns[-1], heard)), 1, heard)

    def press(self, keys, *patterns):
        self.window.keys(*keys.split())
        self.hear(*patterns)

    def test_whole_game(self):
        self.begin("--black", "rank-1")
        self.press("plus", "Stone 35")
        self.press("minus", "Stone 33")
        state = self.home / "data/kazuhasami/kazuhasami.state"
        move = "33@3,3"

        def read_moves(count):
            moves = json.loads(cli("replay", state) or "{}").get("moves", [])
            return len(moves) == count and moves

        for count in range(2, 65, 2):
            self.window.type_move(move)
            reply = wait("the reply", lambda: read_moves(count))[-1]
            self.hear("Row {1}, column {2}, white {0}, last move".format(*re.split("[@,]", move)),
                      "Turned",
                      "Row {1}, column {2}, Black {0}. Turned".format(*re.split("[@,]", reply)),
                      "White to move" if count < 64 else "(?:You win|You lose|A draw)")
            if count < 64:
                move = json.loads(cli("move", "--rank", 3, state))["move"]
        self.press("ctrl+z", "Move 63", "White to move")
        self.press("alt+2", "Reversi", "Black to move")
        self.press("alt+1", "Kazuhasami", "White to move")

    def test_lesson(self):
        self.begin()
        self.press("alt+5", "Lesson 1 of 10", "You are White")
        self.press("1 7", "Stone 17")
        self.press("Left", "Row 3, column 2, playable", "Turns nothing")
        self.press("Return", "Next", "That is a move")
        self.press("Return", "Lesson 2 of 10", "Put your 31")
        self.press("alt+1", "Kazuhasami")
        self.press("alt+5", "Lesson 2 of 10", "Put your 31")

    def test_puzzle(self):
        self.begin()
        self.press("alt+6", "Puzzle rated", "You are")
        for _ in range(3):
            puzzle = find_puzzle(self.window)
            self.press("ctrl+h", "does not count", r"Play at \d,\d")
            self.window.type_move(puzzle["solutions"][0])
            self.hear("Right so far" if puzzle["goal"] == "win" else "Solved!")
            self.window.activate("Next")
            self.hear("Puzzle rated", "You are")

    def test_review(self):
        moves = GAMES[0]["moves"].split()
        self.begin(self.write("game", " ".join(moves)))
        self.press("ctrl+e", "White: accuracy", "Turning Point")
        self.press("Left", f"Black: {moves[63]}", "Best")
        self.press("Left", f"White: {moves[62]}", "Best")
        self.press("Escape", " wins by ")


if __name__ == "__main__":
    tap.main()
