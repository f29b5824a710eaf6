"""What differs on the newest GTK and libadwaita. See scripts/check-desktop."""
import subprocess
import time

import pyatspi
import tap
from desktop import GAMES, WindowTest, clipboard, run, set_clipboard, wait
from test_models import FIELDS, NO_KEYRING, fill

MOVES = GAMES[0]["moves"].split()


def take_picture(window):
    time.sleep(4)  # Scrollbars and the focus ring fade.
    return subprocess.run(["import", "-window", window.id, "-depth", "8", "gray:-"],
                          capture_output=True, check=True).stdout


class Toolkit(WindowTest):
    def test_changed_labels_leave_no_specks(self):
        window = self.launch(self.write("game", " ".join(MOVES[:30])))
        window.says("^Move 31$")
        for key in ["Home", "Prior", *["Right"] * 7, *["Down"] * 7, *["ctrl+z"] * 21]:
            window.keys(key)
            time.sleep(0.15)
        window.says("^Move 10$")
        patched = take_picture(window)
        run("xdotool", "windowunmap", "--sync", window.id, "windowmap", "--sync", window.id)
        window.focus()
        fresh = take_picture(window)
        self.assertEqual(len(patched), len(fresh))
        self.assertEqual(sum(abs(a - b) > 8 for a, b in zip(patched, fresh)), 0)

    def test_text_field_in_a_dialog_gets_its_keys(self):
        window = self.launch("--white", "model", env=NO_KEYRING)
        fill(window, "Model", "")
        field = window.find("Model", *FIELDS)
        window.click(field)
        set_clipboard("x")
        window.keys("1", "0", "minus", "plus", "ctrl+v")
        wait("the text", lambda: field.queryText().getText(0, 5) == "10-+x")
        window.keys("ctrl+a", "ctrl+c")
        wait("the copy", lambda: clipboard() == "10-+x")

    def test_keypad_moves_the_cursor(self):
        window = self.launch()
        cells = window.cells("Board")
        for key, cell in (("KP_End", 31), ("KP_Next", 63), ("KP_Home", 56), ("KP_Prior", 0)):
            window.keys(key)
            wait(key, lambda: cells[cell].getState().contains(pyatspi.STATE_FOCUSED))

    def test_quit_asks_after_a_failed_save(self):
        window = self.launch()
        self.write("data/kazuhasami/kazuhasami.state/in-the-way", "")
        window.type_move(MOVES[0])
        window.says("^Move 2$")
        window.keys("ctrl+q")
        window.says("could not be saved")
        window.activate("Quit Anyway")
        self.assertEqual(window.process.wait(30), 0)


if __name__ == "__main__":
    tap.main()
