"""The main game in the real window, with the pointer, the keyboard and the clipboard."""
import subprocess

import pyatspi
import tap
from desktop import BUTTONS, GAMES, STONES, WindowTest, cli, clipboard, run, wait

EXAMPLE = "11@3,3 20@3,4 1@2,2 60@3,5"


def checked(window, stone):
    node = window.find(f"Stone {stone}", *STONES)
    wait(f"{stone} to be picked", lambda: node.getState().contains(pyatspi.STATE_CHECKED))


class Kazuhasami(WindowTest):
    def test_whole_game_in_japanese(self):
        game = GAMES[0]
        window = self.launch(language="ja")
        cells = window.cells("盤")
        stones = {n.name: n for n in window.nodes() if n.name.startswith("石 ")}
        message = window.message("メッセージ")
        self.assertEqual((len(cells), len(stones)), (64, 64))
        for number, move in enumerate(game["moves"].split()):
            stone, cell = move.split("@")
            window.click(stones[f"石 {stone}"])
            window.click(cells[int(cell[0]) * 8 + int(cell[2])])
            wait(f"the message after {move}", lambda: message() == game["messages"][number + 1])
            if number % 21 == 0:
                window.press("テキストをコピー")
                wait("the copy", lambda: clipboard() == game["messages"][number + 1])
        window.says("白の勝ち 33対31（2石差）")
        window.quit()

    def test_keyboard_game_with_no_waiting(self):
        game = GAMES[3]
        window = self.launch()
        for move in game["moves"].split():
            window.type_move(move)
        high, low = sorted((game["white"], game["black"]), reverse=True)
        window.says(f"{high}–{low}$")
        window.keys("ctrl+shift+c")
        wait("the list", lambda: clipboard() == game["moves"])
        window.quit()
        window = self.launch()
        window.says(f"{high}–{low}$")
        self.assertEqual([n.name for n in window.nodes() if n.name.startswith("Stone ")], [])

    def test_aids_and_wrong_clicks(self):
        window = self.launch(self.write("game", EXAMPLE))
        window.says("^Move 5$")
        cells = window.cells("Board")
        self.assertEqual(cells[27].name, "Row 3, column 3, white 11")
        self.assertEqual(cells[30].name, "Row 3, column 6, playable, turns up to 2")
        window.keys("3", "1")
        window.point(cells[30])
        window.says("60 is outside 11–31")
        self.assertEqual(window.find("Stone 61", *STONES).description, "Turns 2 stones")
        window.click(cells[30], button=5)
        checked(window, 33)
        window.keys("6", "1")
        window.says("11 < 20, 60 < 61")
        window.keys("2", "2")
        window.says("22: That stone belongs to the other side")
        checked(window, 61)
        self.assertFalse(
            window.find("Stone 22", *STONES).getState().contains(pyatspi.STATE_SENSITIVE))
        window.click(cells[27])
        window.says("already occupied")
        window.click(cells[63])
        window.says("must touch")
        with window.flashes("^Chain 1$"):
            window.click(cells[30])
        wait("the turned stone", lambda: cells[29].name == "Row 3, column 5, white 60")

    def test_count_reset_undo_redo(self):
        window = self.launch(self.write("game", EXAMPLE))
        message = window.message()
        before = cli("message", "-", text=EXAMPLE)
        wait("the game", lambda: message() == before)
        window.press("Count Stones")
        window.press("Count Stones")
        window.press("Copy Text")
        wait("one count", lambda: clipboard() == "White has 2, Black has 2\n" + before)
        window.says("Message copied")
        window.press("Reset")
        wait("a new game", lambda: message().startswith("Move 1:"))
        redo = window.find("Redo", *BUTTONS)
        self.assertFalse(redo.getState().contains(pyatspi.STATE_SENSITIVE))
        window.press("Undo")
        wait("the old game", lambda: message() == before)
        window.press("Undo")
        wait("move 4", lambda: message().startswith("Move 4:"))
        window.press("Redo")
        wait("move 5", lambda: message() == before)

    def test_computer_hint_and_review(self):
        window = self.launch(self.write("game", EXAMPLE))
        message = window.message()
        window.says("^Move 5$")
        window.keys("F10")
        window.pick("Show Message")
        window.keys("F10")
        window.pick("Show Message")
        window.seat("Black", "Computer", "Rank 20")
        window.keys("ctrl+h")
        move = window.says(r"Hint for White: (\S+) \(")[1]
        with window.flashes("Black is thinking"):
            window.keys("Return")
        window.keys("ctrl+z")
        wait("the undo", lambda: message().startswith("Move 5:"))
        window.keys("ctrl+y")
        wait("the computer's move", lambda: message().startswith("Move 7:"))
        window.press("Review")
        row = wait("the hinted move's row", lambda: next(
            (n for n in window.nodes() if n.name.startswith(f"5, White, {move}")), None))
        window.find_start("You: accuracy")
        window.click(row)
        window.says("^Move 5$")
        window.press("Play from Here")
        window.says("^White to move$")
        window.quit()

    def test_lines(self):
        window = self.launch(self.write("game", EXAMPLE))
        message = window.message()
        window.says("^Move 5$")
        first = message()
        window.keys("ctrl+z", "ctrl+z")
        window.type_move("3@4,4")
        window.keys("ctrl+z")
        window.quit()
        window = self.launch()
        message = window.message()
        window.says("Lines from here: 1@2,2 .* 3@4,4")
        window.keys("F10")
        window.pick("Lines", "3. 1@2,2 · Unfinished, after 4 moves")
        window.says("^Move 4$")
        window.keys("ctrl+y")
        wait("the first line", lambda: message() == first)

    def test_seats_from_the_command_line(self):
        window = self.launch("--white", "rank-1", "--black", "chat")
        window.says("^Black to move: copy the message")

        def again(*words):
            return subprocess.run([*window.command, *words], env=window.env, timeout=40,
                                  capture_output=True).returncode

        self.assertEqual(again("--game", "reversi", "--white", "chat"), 2)
        self.assertEqual(again("--black", "rank-21"), 2)
        self.assertEqual(again("--black", "level-1"), 2)
        self.assertEqual(again("--black", "rank-1", self.write("game", "33@3,3 2@3,4 1@2,2")), 0)
        window.says("^Move 5$")
        self.assertEqual(again("--game", "reversi", "--black", "rank-1"), 0)
        window.says("^Move 2$")

    def test_one_instance_that_keeps_its_size(self):
        window = self.launch()
        window.resize(900, 700)
        second = subprocess.run([*window.command, "--game", "reversi"], env=window.env, timeout=40)
        self.assertEqual(second.returncode, 0)
        window.says("^Black to move$")
        self.assertEqual(run("xdotool", "search", "--onlyvisible", "--name", "Kazuhasami").split(),
                         [window.id])
        window.quit()
        window = self.launch()
        window.says("^Black to move$")
        self.assertEqual(window.size(), (900, 700))


if __name__ == "__main__":
    tap.main()
