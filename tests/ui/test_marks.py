"""What the board and the racks show: the pick, the captions, the marks and the board styles."""
import ctypes

import pyatspi
import tap
from desktop import GAMES, STONES, WindowTest, run, wait

EXAMPLE = "11@3,3 20@3,4 1@2,2 60@3,5"
MOVES = GAMES[0]["moves"].split()

X11 = ctypes.CDLL("libX11.so.6")
X11.XOpenDisplay.restype = X11.XGetImage.restype = ctypes.c_void_p
X11.XGetPixel.restype = ctypes.c_ulong
DISPLAY = ctypes.c_void_p(X11.XOpenDisplay(None))
Z_PIXMAP = 2


def box(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def pixels(window, node, across=0.5, down=0.5):
    """The colours within so much of a node's shorter side from its middle."""
    frame, area = box(window.app[0]), box(node)
    outer_width, outer_height = window.size()
    side = min(area.width, area.height)
    width, height = round(2 * across * side), round(2 * down * side)
    x = (outer_width - frame.width) // 2 - frame.x + area.x + (area.width - width) // 2
    y = (outer_height - frame.height) // 2 - frame.y + area.y + (area.height - height) // 2
    image = ctypes.c_void_p(X11.XGetImage(DISPLAY, ctypes.c_ulong(int(window.id)), x, y, width,
                                          height, ctypes.c_ulong(0xffffff), Z_PIXMAP))
    colours = [X11.XGetPixel(image, i, j) for j in range(height) for i in range(width)]
    X11.XDestroyImage(image)
    return colours


def has_gold(colours):
    return 0xf6c932 in colours


def picked(window, stone):
    node = window.find(f"Stone {stone}", *STONES)
    wait(f"{stone} to be picked", lambda: node.getState().contains(pyatspi.STATE_CHECKED))


class Marks(WindowTest):
    def test_the_pick_is_an_ordinary_stone(self):
        window = self.launch(self.write("game", "1@3,3"))
        window.says("^Move 2$")
        picked(window, 34)
        window.type_move("64@3,4")
        picked(window, 33)
        window.type_move("33@2,2")
        picked(window, 34)
        window.type_move("2@4,4")
        picked(window, 31)

    def test_the_caption_names_the_stones_that_a_count_is_for(self):
        window = self.launch(self.write("game", EXAMPLE))
        window.says("Black 60@3,5 .* Turned nothing$")
        window.point(window.cells("Board")[30])
        window.says("^Turns nothing; 61, 63 would turn 2 .* 60 is outside 11–33$")
        window.keys("ctrl+z", "ctrl+z")
        window.point(window.cells("Board")[29])
        window.keys("0", "3")
        window.says("^Turns nothing; 21–63 would turn 1 ")

    def test_no_mark_covers_a_number(self):
        # 1@4,5 makes a chain of six, with diagonals between other stones.
        window = self.launch(self.write("game", " ".join(MOVES[:36])))
        window.says("^Move 37$")
        cells = window.cells("Board")
        rack = window.find("Stone 61", *STONES)
        stones = [cell for cell in cells if "white" in cell.name or "black" in cell.name] + [rack]
        wait("the board", lambda: has_gold(pixels(window, cells[37])))
        numbers = [pixels(window, stone, 0.28, 0.14) for stone in stones]
        window.keys("0", "1")
        window.point(cells[37])
        wait("the marks", lambda: all(has_gold(pixels(window, n)) for n in (cells[45], rack)))
        for stone, before in zip(stones, numbers):
            self.assertTrue(pixels(window, stone, 0.28, 0.14) == before, stone.name)

    def test_a_packed_rack_grows_once(self):
        window = self.launch(self.write("game", " ".join(MOVES)))
        window.resize(360, 640)
        window.says("wins by")
        widths = []
        for number in range(63, 0, -2):
            window.keys("ctrl+z", "ctrl+z")
            window.says(f"^Move {number}$")
            stone = MOVES[number - 1].split("@")[0]
            widths.append(box(window.find(f"Stone {stone}", *STONES)).width)
        self.assertEqual(len(set(widths)), 2, widths)
        self.assertGreaterEqual(min(widths), 30)

    def test_the_board_follows_its_style_at_once(self):
        window = self.launch(self.write("game", EXAMPLE))
        window.says("^Move 5$")
        corner = window.cells("Board")[63]

        def strongest_channel():
            channels = pixels(window, corner, 0.1, 0.1)[0].to_bytes(3, "big")
            return "RGB"[channels.index(max(channels))]

        wait("green felt", lambda: strongest_channel() == "G")
        for index, channel in ((1, "R"), (2, "B")):
            window.focus()
            window.keys("ctrl+comma")
            window.says("^Board Style$")
            for dialog in run("xdotool", "search", "--onlyvisible", "--name", "^Pref").split():
                run("xdotool", "windowfocus", "--sync", dialog)
            window.keys("space")
            window.says("^High Contrast$")
            window.keys("Home", *["Down"] * index, "Return")
            wait("the list to close", lambda: "Green Felt" not in window.labels())
            window.keys("Escape")
            wait("the dialog to close", lambda: "Board Style" not in window.labels())
            wait("the new style", lambda: strongest_channel() == channel)

    def test_a_lesson_introduces_the_counts(self):
        window = self.launch()
        window.keys("alt+5")
        for number in range(1, 6):
            window.says(f"^Lesson {number} of")
            self.assertFalse([cell for cell in window.cells("Board") if "turns up" in cell.name])
            window.activate("Next")
        window.says("A gold count")
        self.assertEqual(window.cells("Board")[21].name, "Row 2, column 5, playable, turns up to 3")


if __name__ == "__main__":
    tap.main()
