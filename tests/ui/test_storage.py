"""Resuming, files, move lists and statistics in the real window."""
import contextlib
import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time

import tap
from desktop import DATA, GAMES, WindowTest, cli, run, set_clipboard, wait

STATE = "data/kazuhasami/kazuhasami.state"


class Storage(WindowTest):
    def saved_moves(self):
        return json.loads(cli("replay", self.home / STATE))["moves"]

    def library(self):
        return json.loads(run("env", f"XDG_DATA_HOME={self.home}/data", os.environ["KZ_CLI"],
                              "games"))["games"]

    def save_in_dialog(self, window, name, title="Save Game"):
        dialog = wait("the dialog", lambda: run(
            "xdotool", "search", "--onlyvisible", "--name", f"^{title}$").strip() or None)
        run("xdotool", "windowfocus", "--sync", dialog, "key", "ctrl+a")
        run("xdotool", "type", self.home / name)
        window.keys("Return")

    def test_sigkill_all_through_a_game(self):
        chance = random.Random(6)
        moves = GAMES[0]["moves"].split()
        played = 0
        while played < 64:
            window = self.launch()
            message = window.message()
            self.assertEqual(message(), cli("message", "-", text=" ".join(moves[:played])))
            window.type_move(moves[played])
            played += 1
            wait("the move on disk", lambda: (self.home / STATE).exists()
                 and self.saved_moves() == moves[:played])
            # These race with the kill: the file must hold some whole beginning of them.
            for move in moves[played:played + 4]:
                window.type_move(move)
            time.sleep(chance.random() * 0.02)
            window.kill()
            saved = self.saved_moves()
            self.assertGreaterEqual(len(saved), played)
            self.assertEqual(saved, moves[:len(saved)])
            played = len(saved)
        self.launch().quit()
        self.assertEqual({path.name for path in (self.home / STATE).parent.iterdir()},
                         {"kazuhasami.state", "library.db", "library-copy.db", "library.lock"})
        self.assertEqual([(game["moves"], game["counted"]) for game in self.library()],
                         [(moves, True)])

    def test_bad_state_files(self):
        self.write(STATE, "[Kazuhasami]\nVersion=1\nGame=<b>")
        window = self.launch()
        window.says("1 record could not be read from .*kazuhasami.state.damaged-1")
        window.quit()
        self.write(STATE, "[Kazuhasami]\nVersion=99\n")
        window = self.launch()
        window.says("newer version")
        window.type_move("1@3,3")
        window.says("^Move 2$")
        window.quit()
        self.assertEqual((self.home / STATE).read_text(), "[Kazuhasami]\nVersion=99\n")

    def test_unwritable_folder(self):
        obstacle = self.write("data/kazuhasami", "a file where the folder should be")
        window = self.launch()
        window.type_move("1@3,3")
        window.says("Games cannot be saved")
        obstacle.unlink()
        wait("the notice to go", lambda: not any("cannot be saved" in s for s in window.labels()))
        self.assertEqual(self.saved_moves(), ["1@3,3"])
        obstacle.rename(self.home / "moved")
        obstacle.touch()
        window.type_move("2@3,4")
        window.says("Games cannot be saved")
        window.keys("ctrl+q")
        window.says("Quit Without Saving")
        run("xdotool", "search", "--onlyvisible", "--name", "^Quit Without",
            "windowfocus", "--sync")
        window.keys("alt+s")
        self.save_in_dialog(window, "rescued")
        self.assertEqual(window.process.wait(60), 0)
        self.assertEqual(json.loads(cli("replay", self.home / "rescued"))["moves"],
                         ["1@3,3", "2@3,4"])

    def test_quit_anyway(self):
        self.write("data/kazuhasami", "a file where the folder should be")
        window = self.launch()
        window.type_move("1@3,3")
        window.says("Nothing can be written in the folder")
        window.keys("ctrl+q")
        window.says("Quit Without Saving")
        run("xdotool", "search", "--onlyvisible", "--name", "^Quit Without",
            "windowfocus", "--sync")
        window.keys("alt+q")
        self.assertEqual(window.process.wait(60), 0)

    def test_a_reader_holds_nothing_back(self):
        moves = GAMES[0]["moves"].split()
        self.library()
        reader = sqlite3.connect(self.home / "data/kazuhasami/library.db", isolation_level=None)
        reader.executescript("BEGIN; SELECT * FROM games")
        window = self.launch()
        for move in moves[:6]:
            window.type_move(move)
        window.says("^Move 7$")
        window.process.terminate()
        self.assertEqual(window.process.wait(60), 0)
        window.kill()
        self.assertEqual(self.saved_moves(), moves[:6])
        window = self.launch()
        window.press("Reset")
        window.says("^Move 1$")
        window.quit()
        reader.close()
        self.assertEqual([game["moves"] for game in self.library()], [moves[:6]])

    def test_version_2_survives_damage_and_moves_house(self):
        shutil.copytree(DATA / "version-2", self.home / "data/kazuhasami")
        self.write("config/glib-2.0/settings/keyfile", (DATA / "version-2/settings").read_text())
        self.launch().quit()
        (self.home / "data/kazuhasami/library.db").write_bytes(b"")
        window = self.launch()
        window.says("restored from its last copy .* with 11 games")
        window.keys("alt+5")
        window.says("^2 of 10 solved")
        window.keys("ctrl+l")
        window.activate("Export All…")
        self.save_in_dialog(window, "all.kazuhasami-library", "Export All")
        window.says("^Saved$")
        window.kill()
        shutil.rmtree(self.home / "data/kazuhasami")
        window = self.launch()
        window.keys("ctrl+l")
        window.activate("Import…")
        self.save_in_dialog(window, "all.kazuhasami-library", "Import")
        window.says("^11 games added")
        window.says("You won, 42–22")

    def test_version_1(self):
        shutil.copytree(DATA / "version-1", self.home / "data/kazuhasami")
        self.write("config/glib-2.0/settings/keyfile", (DATA / "version-1/settings").read_text())
        window = self.launch()
        window.says("^Move 8$")
        self.assertEqual(window.size(), (900, 700))
        window.keys("ctrl+l")
        window.says("You lost, 31–33")
        window.activate("Unfinished")
        wait("the filter", lambda: not any("You lost" in s for s in window.labels()))
        window.says("Unfinished, after 3 moves")
        window.activate("Delete")
        wait("the deletion", lambda: len(self.library()) == 5)
        window.says("1 game deleted")
        window.activate("Undo", last=True)
        wait("the game's return", lambda: len(self.library()) == 6)

    def test_a_file_never_continues_the_game(self):
        window = self.launch(self.write("start", "f5d6"))
        window.says("^Move 3$")
        set_clipboard("f5d6c3")
        window.keys("ctrl+shift+v")
        window.says("continues this game: 1 move")
        run("env", *(f"{key}={value}" for key, value in window.env.items()), *window.command,
            self.write("longer", "f5d6c3d3"))
        window.says("Opened a game of 4 moves")
        wait("both games", lambda: [len(game["moves"]) for game in self.library()] == [4, 3])

    def test_open_paste_and_the_way_back(self):
        window = self.launch(DATA / "version-1.kazuhasami")
        window.says("^Move 6$")
        message = window.message()
        before = message()
        set_clipboard("1. 33@3,3 2. 32@3,")
        window.keys("ctrl+shift+v")
        window.says(r"Move 2 \(.*cut off")
        self.assertEqual(message(), before)
        set_clipboard("対局\n1手目 ３３＠３，３")
        window.keys("ctrl+shift+v")
        window.says("Opened a game of 1 move")
        window.press("Back to Previous Game")
        window.says("^Move 6$")
        set_clipboard("f5d6c3\nf5f6e6f4")
        window.keys("ctrl+shift+v")
        window.says("2. Unfinished, after 4 moves")
        window.keys("Down", "Down", "Return")
        window.says("Opened a game of 4 moves")
        self.assertEqual(window.cells("Board")[29].name, "Row 4, column f, white, last move")

    @contextlib.contextmanager
    def drop(self, what):
        script = DATA.parent / "support/drag_source.py"
        with subprocess.Popen([sys.executable, script, what],
                              env={**os.environ, "GTK_A11Y": "none"}) as source:
            run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Source$",
                "windowmove", "--sync", 1200, 300)
            run("xdotool", "mousemove", 1250, 350, "sleep", 0.3, "mousedown", 1)
            for x in range(1240, 500, -60):
                run("xdotool", "mousemove", x, 350, "sleep", 0.05)
            run("xdotool", "mouseup", 1)
            try:
                yield
            finally:
                source.kill()

    def test_drag_and_drop(self):
        window = self.launch()
        with self.drop(self.write("game", "33@3,3")):
            window.says("Opened a game of 1 move")
        with self.drop("2を[3,4]に置きます"):
            window.says("Black plays 2@3,4")

    def test_save_as(self):
        window = self.launch(self.write("game", "33@3,3 32@3,4"))
        window.says("^Move 3$")
        window.keys("ctrl+s")
        self.save_in_dialog(window, "saved.kazuhasami")
        window.says("Game saved")
        self.assertEqual(json.loads(cli("replay", self.home / "saved.kazuhasami"))["moves"],
                         ["33@3,3", "32@3,4"])

    def test_export(self):
        window = self.launch(self.write("game", "f5d6c3"))
        window.says("^Move 4$")
        window.keys("F10")
        window.menu_item("Export as GGF").queryAction().doAction(0)
        self.save_in_dialog(window, "out.ggf")
        window.says("Game saved")
        self.assertRegex((self.home / "out.ggf").read_text(), r"^\(;GM\[Othello\]")
        self.assertEqual(json.loads(cli("replay", self.home / "out.ggf"))["moves"],
                         ["f5", "d6", "c3"])

    def test_a_record_keeps_its_lines_comments_players_and_date(self):
        window = self.launch(self.write(
            "in.sgf", "(;GM[2]PB[<b>Kuro]PW[Shiro]DT[2019-05-04];B[fe]C[<i>usual</i>]"
                      "(;W[df];B[cc])(;W[ff]))"))
        window.says("^<i>usual</i>$")
        window.quit()
        window = self.launch()
        window.says("^Move 4$")
        window.keys("ctrl+e")
        window.find_start("3, Black, c3, Best")
        for item in ("Review’s Grades", "Export as PGN"):
            window.press("Main Menu")
            window.pick("Copy and Export", item)
        self.save_in_dialog(window, "out.pgn")
        window.says("Game saved")
        self.assertRegex((self.home / "out.pgn").read_text(),
                         r'(?s)Date "2019.05.04".*Black "<b>Kuro".*f5\s\{<i>usual</i> Best: f5 '
                         r'.*\(\s1\.\.\. f6\s\)')
        self.assertEqual(json.loads(cli("replay", self.home / "out.pgn"))["lines"], 2)

    def test_statistics(self):
        *moves, last = GAMES[0]["moves"].split()
        window = self.launch(self.write("game", " ".join(moves)))
        window.says("^Move 64$")
        window.type_move(last)
        window.keys("ctrl+z", "ctrl+y", "ctrl+z")
        window.type_move(last)
        window.keys("ctrl+shift+n")
        window.quit()
        window = self.launch()
        window.keys("ctrl+t")
        window.says("Games 1 · First player won 1 ·")
        window.activate("Clear…")
        window.says("Clear the Statistics")
        window.keys("alt+l")
        window.says("No Finished Games")
        self.assertEqual([game["counted"] for game in self.library()], [False])


if __name__ == "__main__":
    tap.main()
