"""The window stays calm: nothing jumps, few controls are in view, and the keys always work."""
import time

import pyatspi
import tap
from desktop import BUTTONS, GAMES, PATIENCE, WindowTest, clipboard, run, wait, walk

MOVES = GAMES[0]["moves"].split()


def place(node):
    box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    return box.x, box.y, box.width, box.height


def places(window):
    """Of the board and of each rack that is in view."""
    time.sleep(0.5)
    return [place(n) for n in window.nodes()
            if n.getRole() == pyatspi.ROLE_TABLE or n.name.endswith("’s stones")]


class Layout(WindowTest):
    def check_stillness(self, size, moves, last, *arguments):
        window = self.launch(self.write("game", moves), *arguments)
        window.resize(*size)
        window.says("^Move [0-9]+$")
        first = places(window)
        self.assertGreaterEqual(min(place(window.find("Board", pyatspi.ROLE_TABLE))[2:]), 320)

        def assert_still():
            now = places(window)
            self.assertTrue(now)
            self.assertLessEqual(set(now), set(first))

        window.keys("ctrl+h")
        window.says("^Hint for")
        assert_still()
        last(window)
        window.says("wins by")
        window.find("Rematch", *BUTTONS)
        assert_still()
        window.keys("ctrl+e", "Left", "Left", "Left")
        window.says("^Expected after the played")
        assert_still()
        window.kill()

    def test_nothing_jumps_in_kazuhasami(self):
        for size in ((1366, 768), (360, 640)):
            self.check_stillness(size, " ".join(MOVES[:-1]), lambda w: w.keys("Return"))

    def test_a_phone_has_a_whole_board_beside_the_message_in_japanese(self):
        window = self.launch(language="ja")
        window.resize(360, 640)
        wait("a board of 320 pixels", lambda: any(
            320 <= place(n)[3] <= 360 for n in window.nodes() if n.getRole() == pyatspi.ROLE_TABLE))

    def test_nothing_jumps_in_reversi(self):
        def wipe_out(window):
            window.click(window.cells("Board")[29])

        self.check_stillness((1366, 768), "d3 c3 b3 d2 e1 d6 d7 e3", wipe_out)

    def test_nothing_jumps_when_the_first_game_folds_the_message(self):
        window = self.launch()
        window.find("Copy Text", *BUTTONS)
        first = places(window)
        window.seat("Black", "Computer", "Rank 1")
        wait("the message to go", lambda: all(n.name != "Copy Text" for n in window.nodes()))
        self.assertEqual(places(window), first)

    def test_ten_controls_against_the_computer(self):
        window = self.launch("--black", "rank-1")
        window.type_move("33@3,3")
        window.says("^Move 3$")
        nodes = walk(window.app, lambda node, role: role in BUTTONS or role == pyatspi.ROLE_TABLE
                     or node.name.endswith("’s stones"))
        names = {n.name for n in nodes if n.getRole() in (*BUTTONS, pyatspi.ROLE_COMBO_BOX)}
        self.assertIn("Hint", names)
        self.assertLessEqual(len(names - {"Minimize", "Maximize", "Close"}), 10, names)

    def test_keys_work_after_and_in_a_menu(self):
        window = self.launch(self.write("game", "33@3,3"))
        window.says("^Move 2$")
        window.press("Main Menu")
        window.pick("Copy and Export", "Copy Game")
        wait("the copy", lambda: clipboard() == "33@3,3")
        window.type_move("2@3,4")
        window.says("^Move 3$")
        window.keys("F10")
        window.menu_item("Swap Sides")
        window.keys("ctrl+q")
        self.assertEqual(window.process.wait(PATIENCE), 0)

    def test_keys_work_after_a_dialog_closed_over_its_open_list(self):
        window = self.launch(self.write("game", "33@3,3"))
        window.says("^Move 2$")
        window.keys("ctrl+n")
        window.says("^Opponent$")
        for dialog in run("xdotool", "search", "--onlyvisible", "--name", "^New Game$").split():
            run("xdotool", "mousemove", "--window", dialog, 200, 100, "click", 1)
        window.says("^A Friend Elsewhere$")
        window.activate("Close", last=True)
        wait("the dialog to close", lambda: "Opponent" not in window.labels())
        window.focus()
        window.type_move("2@3,4")
        window.says("^Move 3$")

    def test_resignation_offers_an_easier_rank(self):
        window = self.launch("--black", "rank-5")
        window.type_move("33@3,3")
        window.says("^Move 3$")
        window.press("Resign")
        window.says("counts as a loss")
        window.confirm("Resign")
        window.says("^You lose$")
        window.says("(?s)Rank 5.*Today: won 0, lost 1")
        window.focus()
        rematch = window.find("Rematch", *BUTTONS)
        wait("the focus", lambda: rematch.getState().contains(pyatspi.STATE_FOCUSED))
        window.press("Easier Rank")
        saved = self.home / "data/kazuhasami/kazuhasami.state"
        wait("the next game", lambda: "White=rank-4" in saved.read_text())


if __name__ == "__main__":
    tap.main()
