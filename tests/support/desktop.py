"""Uses the real window from outside: AT-SPI to see, xdotool to act, xclip for the clipboard."""
import contextlib
import json
import os
import re
import shlex
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

DATA = Path(__file__).parent.parent / "data"
GAMES = [json.loads(line) for line in (DATA / "original-games.jsonl").open(encoding="utf-8")]
BUTTONS = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_TOGGLE_BUTTON)
STONES = (pyatspi.ROLE_RADIO_BUTTON, *BUTTONS)
MENU_ITEMS = (pyatspi.ROLE_MENU_ITEM, pyatspi.ROLE_RADIO_MENU_ITEM, pyatspi.ROLE_CHECK_MENU_ITEM)
PATIENCE = int(os.environ.get("KZ_PATIENCE", 60))


def run(*command, text=None):
    return subprocess.run(list(map(str, command)), input=text, capture_output=True,
                          encoding="utf-8", errors="replace", timeout=PATIENCE).stdout


def cli(*words, text=""):
    return run(os.environ["KZ_CLI"], *words, text=text)


def wait(what, check):
    """Returns the first result of `check` that is not None or False."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        # The news of changed names and states arrives through the main loop.
        while GLib.MainContext.default().iteration(False):
            pass
        began = time.monotonic()
        try:
            result = check()
        except GLib.Error:  # a widget went away while it was being read
            result = None
        if result is not None and result is not False:
            return result
        # A walk of the tree takes a whole processor, which the program may need.
        time.sleep(min(0.02 + 3 * (time.monotonic() - began), 0.5))
    raise AssertionError(f"Waited in vain for {what}")


def walk(node, skip=lambda node, role: False):
    """The tree below `node`, less the children of what is skipped: each node costs a round trip."""
    if node is not None:
        yield node
        if not skip(node, node.getRole()):
            for child in node:
                yield from walk(child, skip)


def get_box(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def is_board_or_button(node, role):
    return role == pyatspi.ROLE_TABLE or role in STONES


def has_no_labels(node, role):
    return is_board_or_button(node, role) or node.name.endswith(("’s stones", "の持ち石"))


def has_no_labels_or_menus(node, role):
    return role == pyatspi.ROLE_TABLE or node.name.endswith(("’s stones", "の持ち石"))


def clipboard():
    return run("xclip", "-o", "-selection", "clipboard")


def offer_on_clipboard(data, target="UTF8_STRING"):
    """Returns the bytes at once, though the program may yet copy over them."""
    data = data.encode() if isinstance(data, str) else data
    subprocess.run(["xclip", "-selection", "clipboard", "-t", target], input=data, check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return data


def set_clipboard(data, target="UTF8_STRING"):
    data = offer_on_clipboard(data, target)
    read = ["xclip", "-o", "-selection", "clipboard", "-t", target]
    wait("the clipboard", lambda: subprocess.run(read, capture_output=True).stdout == data)


class Window:
    """One run of the program. `home` holds what it stores."""

    def __init__(self, home, *arguments, language="en", env=None):
        self.command = shlex.split(os.environ["KZ_WINDOW"])
        # Newer C libraries ignore LANGUAGE in C.UTF-8, so it stands in under another name.
        locale = Path(home) / "en_US.UTF-8"
        if not locale.is_symlink():
            locale.symlink_to("/usr/lib/locale/C.utf8")
        self.env = {**os.environ, "LOCPATH": str(home), "LC_ALL": locale.name,
                    "XDG_DATA_HOME": f"{home}/data",
                    "XDG_CONFIG_HOME": f"{home}/config", "GSETTINGS_BACKEND": "keyfile",
                    "HOME": str(home),
                    "LANGUAGE": language, "G_DEBUG": "fatal-warnings", **(env or {})}
        self.process = subprocess.Popen([*self.command, *map(str, arguments)], env=self.env,
                                        stdout=subprocess.DEVNULL)
        self.id = wait("the window", self.find_x_window)
        self.app = wait("the application", lambda: next(
            (app for app in pyatspi.Registry.getDesktop(0) if app and app.childCount), None))
        self.focus()

    def find_x_window(self):
        assert self.process.poll() is None, "The program has ended"
        found = run("xdotool", "search", "--onlyvisible", "--name", "^(Kazuhasami|数挟み)$").split()
        return found[0] if found else None

    def focus(self):
        run("xdotool", "windowfocus", "--sync", self.id)

    def nodes(self):
        return walk(self.app, is_board_or_button)

    def find(self, name, *roles):
        return wait(name, lambda: next(
            (n for n in self.nodes() if n.name == name and n.getRole() in roles), None))

    def find_start(self, start):
        return wait(start, lambda: next(
            (n for n in self.nodes() if n.name.startswith(start)), None))

    def cells(self, board):
        table = self.find(board, pyatspi.ROLE_TABLE)
        return [cell for row in table for cell in row if cell.getRole() == pyatspi.ROLE_TABLE_CELL]

    def labels(self):
        nodes = walk(self.app, has_no_labels)
        return (n.name for n in nodes if n.getRole() == pyatspi.ROLE_LABEL)

    def says(self, pattern):
        """Waits for a label that matches, and returns the match."""
        return wait(pattern, lambda: next(
            filter(None, (re.search(pattern, label) for label in self.labels())), None))

    @contextlib.contextmanager
    def flashes(self, pattern):
        """Waits for a label to have matched since the block began. A busy machine can take longer
        to walk the tree than such a label lasts, so this listens as well."""
        heard = []
        kind = "object:property-change:accessible-name"

        def listen(event):
            heard.append(event.any_data)

        pyatspi.Registry.registerEventListener(listen, kind)
        try:
            yield
            wait(pattern, lambda: any(re.search(pattern, s) for s in [*heard, *self.labels()]))
        finally:
            pyatspi.Registry.deregisterEventListener(listen, kind)

    def menu_item(self, name):
        """Waits for an open menu to have an item whose name holds `name`."""
        return wait(name, lambda: next((n for n in walk(self.app, has_no_labels_or_menus)
                                        if n.getRole() in MENU_ITEMS
                                        and name in n.name), None))

    def message(self, name="Message"):
        view = self.find(name, pyatspi.ROLE_TEXT).queryText()
        return lambda: view.getText(0, view.characterCount)

    def size(self):
        shell = dict(re.findall(r"(\w+)=(-?\d+)",
                                run("xdotool", "getwindowgeometry", "--shell", self.id)))
        return int(shell["WIDTH"]), int(shell["HEIGHT"])

    def resize(self, width, height):
        run("xdotool", "windowmove", self.id, 0, 0, "windowsize", "--sync", self.id, width, height)

    def approach(self, node):
        """Brings the pointer beside the middle of `node`, and returns that if it lies still.

        A change is told at once, but moves its neighbours only with the next frame. In that frame
        GTK 4.8 also gives the pointer to a menu that has closed, until the pointer moves again.
        """
        box, frame = get_box(node), get_box(self.app[0])
        # GTK 4 has no screen coordinates: this adds the X window's border.
        width, height = self.size()
        x = (width - frame.width) // 2 - frame.x + box.x + box.width // 2
        y = (height - frame.height) // 2 - frame.y + box.y + box.height // 2
        run("xdotool", "mousemove", "--window", self.id, x + 1, y, "sleep", 0.035)
        return (x, y) if list(get_box(node)) == list(box) else None

    def point(self, node, *then):
        x, y = wait("the widget to lie still", lambda: self.approach(node))
        run("xdotool", "mousemove", "--window", self.id, x, y, *then)

    def click(self, node, button=1):
        self.point(node, "click", "--delay", 0, button)

    def press(self, name):
        self.click(self.find(name, *BUTTONS))

    def activate(self, name, last=False):
        """Presses a button as a screen reader does, which works in dialogs too."""
        button = self.find(name, *BUTTONS)
        if last:
            button = [n for n in self.nodes() if n.name == name and n.getRole() in BUTTONS][-1]
        button.queryAction().doAction(0)

    def keys(self, *keys):
        run("xdotool", "key", "--delay", 4, *keys)

    def move_cursor(self, row, column):
        self.keys("Home", "Prior", *["Down"] * row, *["Right"] * column)

    def type_move(self, move):
        stone, row, column = re.split("[@,]", move)
        self.keys(*stone)
        self.move_cursor(int(row), int(column))
        self.keys("Return")

    def enter(self, name, text):
        """Puts `text` in a field, and presses Enter there."""
        field = self.find(name, pyatspi.ROLE_TEXT, pyatspi.ROLE_ENTRY)
        self.click(field)
        field.queryEditableText().setTextContents(text)
        wait(name, lambda: field.queryText().characterCount == len(text))
        self.keys("Return")

    def choose(self, name, index):
        """Picks from a drop-down with the pointer and the keys."""
        chooser = self.find(name, pyatspi.ROLE_COMBO_BOX)

        def is_open():
            return any(n.getRole() == pyatspi.ROLE_LIST_ITEM for n in walk(chooser))

        self.click(chooser)
        wait("the list to open", is_open)
        self.keys("Home", *["Down"] * index, "Return")
        # Until it closes, the list holds the X grab, and what is sent to it is lost with it.
        wait("the list to close", lambda: not is_open())

    def pick(self, *names):
        """Follows items of the open menu, as a screen reader does, until it closes."""
        for name in names:
            self.menu_item(name).queryAction().doAction(0)
        wait("the menu to close", lambda: not any(
            n.getRole() == pyatspi.ROLE_MENU for n in walk(self.app, has_no_labels_or_menus)))

    def seat(self, side, *names):
        self.press(f"Who plays {side}")
        self.pick(*names)

    def confirm(self, verb):
        """Answers a question. GTK 4.8 names its buttons like "_Cancel Cancel"."""
        def find_answer():
            cancels = [n for n in self.nodes() if n.name.endswith("Cancel")]
            return next((n for cancel in cancels for n in cancel.parent if n.name.endswith(verb)),
                        None)

        wait(verb, find_answer).queryAction().doAction(0)

    def review_first_move(self):
        self.activate("Review")
        self.find("Close Review", *BUTTONS)
        self.find("Moves", pyatspi.ROLE_LIST).querySelection().selectChild(0)

    def quit(self):
        self.focus()
        self.keys("ctrl+q")
        assert self.process.wait(PATIENCE) == 0
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        wait("the program to leave", lambda: not any(
            app and app.childCount for app in pyatspi.Registry.getDesktop(0)))


class WindowTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        run("xdotool", "mousemove", 0, 0)

    def launch(self, *arguments, **options):
        window = Window(self.home, *arguments, **options)
        self.addCleanup(window.kill)
        return window

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path
