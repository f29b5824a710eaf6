"""Every control has a name and lies inside the window, in both languages, wide and narrow."""
import time

import pyatspi
import tap
from desktop import GAMES, WindowTest, wait, walk

CONTROLS = {pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_TOGGLE_BUTTON, pyatspi.ROLE_RADIO_BUTTON,
            pyatspi.ROLE_CHECK_BOX, pyatspi.ROLE_COMBO_BOX, pyatspi.ROLE_TEXT, pyatspi.ROLE_TABLE,
            pyatspi.ROLE_TABLE_CELL, pyatspi.ROLE_LIST_ITEM, pyatspi.ROLE_PROGRESS_BAR}
CONTAINERS = {pyatspi.ROLE_TABLE, pyatspi.ROLE_LIST_ITEM}


def box(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def controls(root):
    """What a drop-down holds is the toolkit's own."""
    nodes = walk(root, lambda node, role: role in CONTROLS - CONTAINERS)
    return [node for node in nodes if node.getRole() in CONTROLS]


def unnamed(root):
    """GTK calls a widget with no name after its type."""
    return [f"{node.getRoleName()} in {node.parent.name}" for node in controls(root)
            if not node.name or node.name.startswith(("Gtk", "Adw", "Kz"))]


class Access(WindowTest):
    def check_pages(self, language):
        window = self.launch(self.write("game", " ".join(GAMES[0]["moves"].split()[:20])),
                             language=language)
        window.says("^Move 21$|^21手目$")
        for size in ((1366, 768), (360, 640)):
            window.resize(*size)
            for key in ("alt+2", "alt+3", "alt+4", "alt+5", "alt+6", "alt+1"):
                window.keys(key)
                time.sleep(0.5)
                self.assertEqual(window.size(), size)
                self.assertEqual(unnamed(window.app), [])
                frame = box(window.app[0])
                shown = [box(node) for node in controls(window.app)]
                self.assertGreater(len(shown), 30)
                for area in shown:
                    self.assertLessEqual(area.x + area.width, frame.width)
                    self.assertLessEqual(area.y + area.height, frame.height)

    def test_pages_in_english(self):
        self.check_pages("en")

    def test_pages_in_japanese(self):
        self.check_pages("ja")

    def test_dialogs(self):
        window = self.launch(self.write("game", "33@3,3 32@3,4"))
        window.says("^Move 3$")
        for key, text in (("ctrl+comma", "Flip Rule"), ("F1", "All or Nothing"),
                          ("ctrl+question", "Pick a stone by"), ("ctrl+t", "No Finished Games"),
                          ("ctrl+n", "My Colour"), ("ctrl+l", " vs ")):
            window.focus()
            window.keys(key)
            window.says(text)
            self.assertEqual(unnamed(window.app), [])
            window.keys("Escape")
            wait("the dialog to close", lambda: not any(text in s for s in window.labels()))
        window.focus()
        window.keys("ctrl+e")
        window.find_start("White: accuracy")
        self.assertEqual(unnamed(window.app), [])
        window.keys("Left")
        window.says("^Expected after the played")
        self.assertEqual(unnamed(window.app), [])
        window.keys("F1")
        window.says("The Aim")
        window.quit()


if __name__ == "__main__":
    tap.main()
