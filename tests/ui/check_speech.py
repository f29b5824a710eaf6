"""Plays by ear, with Orca. See scripts/check-desktop."""
import json
import re

import tap
from desktop import GAMES, WindowTest, cli, wait
from friends import Elsewhere, Ntfy, Player
from listener import Listener
from peers import Mock, plays, says
from test_learning import find_puzzle
from test_models import NO_KEYRING, SETTINGS


class Speech(WindowTest):
    def begin(self, *arguments, **options):
        self.listener = Listener(self)
        self.window = self.launch(*arguments, **options)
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
            if count == 64:
                self.hear("Rematch", f"Black {reply}", "(?:You win|You lose|A draw)", "Today")
                break
            self.hear("Row {1}, column {2}, white {0}, last move".format(*re.split("[@,]", move)),
                      "Turned",
                      "Row {1}, column {2}, Black {0}. Turned".format(*re.split("[@,]", reply)),
                      "White to move")
            move = json.loads(cli("move", "--rank", 3, state))["move"]
        self.press("ctrl+z", "Move 63", "White to move")
        self.press("alt+2", "Reversi", "Black to move")
        self.press("alt+1", "Kazuhasami", "White to move")

    def test_friend(self):
        relay = Ntfy(self)
        relay.start()
        self.listener = Listener(self)
        self.window = Player(self.home / "host", relay.address, "Hana", "--black", "friend")
        self.addCleanup(self.window.kill)
        guest = Elsewhere(self)
        guest.launch(self.home / "guest", relay.address, "Gen", self.window.copy("Copy Invitation"))
        guest.join()
        self.hear("Your turn")
        self.window.play("33@3,3")
        self.hear("Gen to move")
        guest.talk("Good luck")
        self.hear("Gen: Good luck")
        guest.play("2@3,4")
        self.hear("Row 3, column 4, Black 2", "Your turn")
        guest.resign()
        self.hear("You win")

    def test_transcript(self):
        model = Mock(self, plays("A **bold** start."), says("Keep your extremes."))
        self.write(SETTINGS, f"[io/github/kazuhasami/Kazuhasami]\nblack-server='{model.address}'\n"
                             "black-model='tutor'\n")
        self.begin("--black", "model", env=NO_KEYRING)
        self.window.type_move("33@3,3")
        self.hear("Black 2", "tutor: A bold start")
        self.window.enter("Say Something", "Any tips?")
        self.hear("tutor: Keep your extremes")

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
        self.press("Left", f"63, White, {moves[62]}", f"White: {moves[62]}", "★ Best")
        self.press("Escape", " wins by ")


if __name__ == "__main__":
    tap.main()
