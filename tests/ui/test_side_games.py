"""Reversi, Concentration and Minesweeper, each played to its end from the keyboard."""
import re
import time

import pyatspi
import tap
from desktop import BUTTONS, PATIENCE, WindowTest, run, wait


def face(cell):
    return cell.name.split(", ")[2]


class SideGames(WindowTest):
    def play_reversi(self, window, moves):
        for move in moves.split():
            window.move_cursor(int(move[1]) - 1, ord(move[0]) - ord("a"))
            window.keys("space")

    def test_reversi(self):
        window = self.launch("--game", "reversi")
        self.play_reversi(window, "a1")
        window.says("must turn")
        self.play_reversi(window, "d3 c3 b3 b2 f5 a3 a1 c1")
        window.says("Black has no move and passes")
        window.keys("ctrl+z")
        window.says("^Move 8$")
        window.keys("ctrl+shift+n")
        self.play_reversi(window, "d3 c3 b3 d2 e1 d6 d7 e3 f4")
        window.says("Black wins by 13, 13–0")
        window.keys("alt+1")
        window.says("^White to move$")
        window.keys("alt+2")
        window.says("Black wins")
        window.quit()

    def test_concentration(self):
        window = self.launch("--game", "concentration")
        window.seat("Player 2", "Person")
        cells = window.cells("Cards")
        self.assertEqual({face(cell) for cell in cells}, {"face down"})
        window.click(cells[0])
        known = {0: wait("a face", lambda: face(cells[0]).isdigit() and face(cells[0]))}
        state = self.home / "data/kazuhasami/concentration.state"
        wait("the card on disk", lambda: state.exists() and "shown=1" in state.read_text())
        window.kill()

        window = self.launch("--game", "concentration")
        cells = window.cells("Cards")
        self.assertEqual(face(cells[0]), known[0])

        def show(place):
            window.move_cursor(place // 6, place % 6)
            window.keys("Return")
            if place not in known:
                known[place] = wait("a face", lambda: face(cells[place]).isdigit()
                                    and face(cells[place]))

        table, first = set(range(30)), 0
        while True:
            others = sorted(table - {first}, key=lambda p: (known.get(p) != known[first],
                                                            p in known))
            show(others[0])
            if known[first] == known[others[0]]:
                table -= {first, others[0]}
                wait("the pair to go", lambda: face(cells[first]) == "taken")
            else:
                wait("the miss to hide", lambda: face(cells[first]) == "face down")
            if not table:
                break
            faces = [known.get(p) for p in table]
            first = min(table, key=lambda p: (p not in known or faces.count(known[p]) < 2,
                                              p in known))
            show(first)
        window.says(r"^Player \d wins by")
        window.says("^Between Two People\nToday: first player")
        window.activate("Rematch")
        wait("a new deal", lambda: face(cells[0]) == "face down")
        window.quit()

    def test_minesweeper_by_hints(self):
        window = self.launch("--game", "minesweeper")
        cells = window.cells("Minefield")
        self.assertEqual({face(cell) for cell in cells}, {"closed"})
        window.click(cells[0], button=3)
        window.says("^Mines: 9$")
        window.click(cells[0])
        window.says("flagged cell cannot")
        window.keys("f", "Return")
        while not window.says("^Cleared in|needs no guess")[0].startswith("Cleared"):
            window.keys("ctrl+h")
            window.keys("f" if window.says("is (a mine|safe), by")[1] == "a mine" else "Return")
        self.assertEqual([face(cell) for cell in cells].count("flag"), 10)
        window.says("with hints, so no best time")
        window.quit()

    def test_minesweeper_clock_stops_in_a_minimised_window(self):
        window = self.launch("--game", "minesweeper")
        window.keys("Return")
        window.says(r"^0:0[1-9]$")
        # With no window manager, GDK takes this for minimising.
        run("xdotool", "windowunmap", "--sync", window.id)
        clock = window.says(r"^0:\d\d$")[0]
        time.sleep(2.5)
        later = window.says(r"^0:\d\d$")[0]
        self.assertLessEqual(int(later[2:]), int(clock[2:]) + 1)
        run("xdotool", "windowmap", "--sync", window.id)
        wait("the clock to go on", lambda: window.says(r"^0:\d\d$")[0] > later)

    def resume_mines(self, first_row):
        self.write("data/kazuhasami/minesweeper.state", "\n".join([
            "[Kazuhasami]", "Version=1", "Milliseconds=65000", "Hints=0", "[Mines]", "mines=8",
            "no-guess=false", "seed=1", f"rows={first_row};" + "ooooooooo;" * 8]))
        window = self.launch("--game", "minesweeper")
        window.says(r"^1:\d\d$")
        return window, window.cells("Minefield")

    def test_minesweeper_resumes_and_is_lost(self):
        window, cells = self.resume_mines("f********")
        window.click(cells[4])
        window.says("That was a mine")
        self.assertEqual([face(cell) for cell in cells[:5]],
                         ["wrong flag", "mine", "mine", "mine", "exploded mine"])
        window.says("^Today: won 0, lost 1")
        window.keys("ctrl+z")
        wait("the mine to close", lambda: face(cells[4]) == "closed")
        window.click(cells[0], button=3)
        window.click(cells[0])
        window.says("on another try")
        window.says("^Today: won 0, lost 1")

    def test_minesweeper_flag_mode_pause_and_record(self):
        window, cells = self.resume_mines(".F*******")
        window.press("Flag Mode")
        window.click(cells[9])
        window.click(cells[9], button=2)
        window.says("Nothing opens")
        window.keys("ctrl+p")
        wait("the board to hide", lambda: {face(cell) for cell in cells} == {"hidden"})
        window.click(cells[0])
        wait("the board to return", lambda: face(cells[0]) == "closed")
        window.press("Flag Mode")
        window.click(cells[9], button=2)
        window.says("^A new record!")

    def test_minesweeper_custom_board(self):
        self.write("config/glib-2.0/settings/keyfile",
                   "[io/github/kazuhasami/Kazuhasami]\nmines-board='custom'\nmines-width=50\n")
        window = self.launch("--game", "minesweeper")
        window.says("^Mines: 20$")
        corner = window.cells("Minefield")[0].queryComponent()
        self.assertLess(corner.getExtents(pyatspi.WINDOW_COORDS).x, 0)
        window.move_cursor(0, 0)
        wait("the board to scroll", lambda: corner.getExtents(pyatspi.WINDOW_COORDS).x >= 0)
        window.keys("Return")
        window.says("needs no guess|^Cleared")
        window.activate("New Game")
        window.find("Start", *BUTTONS)
        window.says("^1 to 591$")
        spins = [n.queryValue() for n in window.nodes() if n.getRole() == pyatspi.ROLE_SPIN_BUTTON]
        spins[0].currentValue = 5
        spins[1].currentValue = 5
        window.says("^1 to 16$")
        window.activate("Start")
        window.says("^Mines: 16$")
        self.assertEqual(len(window.cells("Minefield")), 25)

    def test_minesweeper_clock_stops_under_a_dialog(self):
        window, _ = self.resume_mines(".********")
        window.activate("New Game")
        window.says("^Paused$")
        clock = window.says(r"^1:\d\d$")[0]
        time.sleep(1.5)
        self.assertEqual(window.says(r"^1:\d\d$")[0], clock)

    def test_minesweeper_clock_survives_termination(self):
        window, _ = self.resume_mines(".********")
        clock = window.says(r"^1:\d\d$")[0]
        later = f"1:{int(clock[2:]) + 3:02}"
        wait("the clock to run", lambda: window.says(r"^1:\d\d$")[0] >= later)
        window.process.terminate()
        self.assertEqual(window.process.wait(PATIENCE), 0)
        saved = (self.home / "data/kazuhasami/minesweeper.state").read_text()
        self.assertGreaterEqual(int(re.search(r"Milliseconds=(\d+)", saved)[1]),
                                60000 + 1000 * int(later[2:]))


if __name__ == "__main__":
    tap.main()
