"""The library from the command line: migration, damage, kills, export and import."""
import contextlib
import json
import os
import random
import re
import shutil
import sqlite3
import subprocess
import tempfile
import time
import unittest
import uuid
from pathlib import Path

import tap

OLD = Path(__file__).parent.parent / "data/version-1"
RELEASE_2 = OLD.with_name("version-2")
NOBODY = 65534
PAGE = 4096


class Games(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.folder = Path(home.name) / "kazuhasami"
        self.env = {**os.environ, "XDG_DATA_HOME": home.name}
        self.command = [os.environ["KZ_CLI"], "games"]
        self.library = self.folder / "library.db"
        self.statistics = self.folder / "statistics"
        shutil.copytree(OLD, self.folder)

    def run_games(self, **options):
        return subprocess.run(self.command, env=self.env, capture_output=True, text=True, **options)

    def games(self, told=""):
        done = self.run_games()
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertRegex(done.stderr, told or "^$")
        return json.loads(done.stdout)["games"]

    def cli(self, *words, data=None):
        return subprocess.run([self.command[0], *words], env=self.env, input=data,
                              capture_output=True)

    def forget_library(self):
        for path in self.folder.glob("library*"):
            path.unlink()

    def add_games(self, count):
        record = self.statistics.read_text().split("\n\n")[1]
        old_id = record.split("Id=")[1]
        with self.statistics.open("a") as file:
            for _ in range(count):
                file.write("\n" + record.replace(old_id, str(uuid.uuid4())) + "\n")

    def use_release_2(self):
        shutil.rmtree(self.folder)
        shutil.copytree(RELEASE_2, self.folder)

    def contents(self):
        return [sorted(self.sql(f"SELECT {columns}"), key=repr) for columns in (
            "id, text, played FROM games WHERE text NOT NULL", "* FROM results", "* FROM tallies",
            "key, text FROM notes")]

    def sql(self, text):
        with contextlib.closing(sqlite3.connect(self.library)) as db, db:
            return db.execute(text).fetchall()

    def test_migration(self):
        games = self.games()
        self.assertEqual(games, self.games())
        self.assertEqual(
            sorted((g["game"], g["rule"], len(g["moves"]), g["finished"], g["counted"])
                   for g in games),
            [("kazuhasami", "each", 5, False, False), ("kazuhasami", "line", 6, False, False),
             ("kazuhasami", "line", 64, True, True), ("reversi", None, 3, False, False),
             ("reversi", None, 8, False, False), ("reversi", None, 9, True, True)])
        for old in OLD.iterdir():
            self.assertEqual((self.folder / old.name).read_bytes(), old.read_bytes())

    def test_saved_games_of_version_1(self):
        for name, moves in ("kazuhasami", 4), ("reversi", 7):
            done = subprocess.run([self.command[0], "replay", OLD / f"{name}.kazuhasami"],
                                  capture_output=True, check=True)
            self.assertEqual(len(json.loads(done.stdout)["moves"]), moves)

    def test_ten_bytes_cut_anywhere(self):
        whole = self.statistics.read_bytes()
        for state in self.folder.glob("*.state"):
            state.unlink()
        for start in range(0, len(whole) - 9, 7):
            self.forget_library()
            self.statistics.write_bytes(whole[:start] + whole[start + 10:])
            done = self.run_games()
            kept = len(json.loads(done.stdout)["games"])
            tallies = self.sql("SELECT count(*) FROM tallies")[0][0]
            told = re.search(r"(\d+) records? could not be read", done.stderr)
            # A cut across a heading spoils two records.
            self.assertTrue(5 - kept - tallies <= (int(told[1]) if told else 0) <= 2, start)

    def test_kills_during_migration(self):
        self.add_games(300)
        chance = random.Random(1)
        for _ in range(15):
            self.forget_library()
            with subprocess.Popen(self.command, env=self.env, stdout=subprocess.DEVNULL) as run:
                time.sleep(chance.random() * 0.1)
                run.kill()
            self.assertEqual(len(self.games()), 306)
            self.assertEqual(self.sql("SELECT sum(wins + losses) FROM tallies"), [(303,)])

    def test_two_migrations_at_once(self):
        runs = [subprocess.Popen(self.command, env=self.env, stdout=subprocess.PIPE)
                for _ in range(4)]
        for run in runs:
            self.assertEqual(len(json.loads(run.communicate()[0])["games"]), 6)
        self.assertEqual(self.sql("SELECT sum(wins + losses) FROM tallies"), [(3,)])

    def test_newer_library(self):
        self.games()
        self.sql("PRAGMA user_version = 3")
        before = self.library.read_bytes()
        done = self.run_games()
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("newer version", done.stderr)
        self.assertEqual(self.library.read_bytes(), before)

    def test_migration_of_version_2(self):
        self.use_release_2()
        old = {name: self.sql(f"SELECT * FROM {name}") for name in ("notes", "tallies", "results")}
        games = self.games()
        self.assertEqual((len(games), sum(game["counted"] for game in games)), (11, 3))
        self.assertCountEqual(self.sql("SELECT key, text FROM notes"), old["notes"])
        self.assertCountEqual(self.sql("SELECT * FROM tallies"), [
            (game, name.replace("level-3", "rank-7"), *rest)
            for game, name, *rest in old["tallies"]])
        self.assertCountEqual(self.sql("SELECT lead, milliseconds, rated, time FROM results"),
                              [row[5:] for row in old["results"]])
        self.assertIn("頑張ります", "".join(text or "" for text, in self.sql("SELECT text FROM games")))
        self.assertEqual(list(self.folder.glob("*damaged*")), [])

    def test_any_damage_is_repaired(self):
        self.use_release_2()
        self.games()
        shutil.copy(OLD / "statistics", self.statistics)
        self.add_games(30)
        other = {**self.env, "XDG_DATA_HOME": f"{self.folder.parent}/other"}
        shutil.copytree(self.folder, f"{other['XDG_DATA_HOME']}/kazuhasami",
                        ignore=shutil.ignore_patterns("library*", "*.state"))
        more = subprocess.check_output([self.command[0], "export"], env=other)
        self.assertEqual(json.loads(self.cli("import", "-", data=more).stdout), {"added": 30})
        self.statistics.unlink()
        games, contents, whole = self.games(), self.contents(), self.library.read_bytes()
        kept = self.folder.with_name("kept")
        shutil.copytree(self.folder, kept)
        chance = random.Random(1)
        used = [place for place, byte in enumerate(whole) if byte]
        kinds = [whole[:at] + bytes(PAGE) + whole[at + PAGE:] for at in range(0, len(whole), PAGE)]
        kinds += [whole[:size] for size in (0, 10, 100, PAGE, len(whole) // 2, len(whole) - PAGE)]
        kinds += [whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1:]
                  for at in [*range(16, 24), *chance.sample(used[100:], 80)]]
        for number, broken in enumerate(kinds):
            shutil.rmtree(self.folder)
            shutil.copytree(kept, self.folder)
            self.library.write_bytes(broken)
            done = self.run_games()
            self.assertEqual(json.loads(done.stdout)["games"], games, number)
            self.assertEqual(self.contents(), contents, number)
            # Some bytes are of no account.
            if done.stderr or len(broken) < len(whole):
                self.assertIn("restored from its last copy", done.stderr)
                self.assertEqual((self.folder / "library.db.damaged-1").read_bytes(), broken)

    def test_missing_dumped_or_older_library(self):
        games = self.games()
        self.statistics.unlink()
        self.library.unlink()
        self.assertEqual(self.games("was missing"), games)
        for release in "this", 2:
            if release == 2:
                self.use_release_2()
            with contextlib.closing(sqlite3.connect(self.library)) as db:
                dump = "\n".join(db.iterdump())
            self.library.unlink()
            with contextlib.closing(sqlite3.connect(self.library)) as db:
                db.executescript(dump)
            self.assertEqual(len(self.games("was damaged")), 11 if release == 2 else 6)
        self.sql("DELETE FROM games WHERE finished")
        self.assertEqual(len(self.games("lacked 3 games")), 11)

    def test_rows_are_rescued_without_a_copy(self):
        self.add_games(200)
        self.games()
        whole = self.library.read_bytes()
        for path in self.folder.iterdir():
            path.unlink()
        page = whole.index(b"Moves=", len(whole) // 2) // PAGE * PAGE
        n_lost = whole[page:page + PAGE].count(b"Moves=")
        self.library.write_bytes(whole[:page] + bytes(PAGE) + whole[page + PAGE:])
        self.assertEqual(len(self.games("There was no copy")), 206 - n_lost)
        self.assertEqual(self.sql("SELECT sum(wins + losses) FROM tallies"), [(203,)])

    def test_export_and_import(self):
        self.use_release_2()
        exported = self.cli("export").stdout
        contents, games = self.contents(), self.games()
        self.assertEqual(json.loads(self.cli("import", "-", data=exported).stdout), {"added": 0})
        windows = exported.decode().replace("\n", "\r\n")
        for data in (exported, windows.encode("utf-8-sig"), windows.encode("utf-16"),
                     exported.replace(b"\n", b" \r")):
            shutil.rmtree(self.folder)
            for added in 11, 0:
                self.assertEqual(json.loads(self.cli("import", "-", data=data).stdout),
                                 {"added": added})
                self.assertEqual((self.contents(), self.games()), (contents, games))

    def test_import_merges(self):
        self.add_games(2)
        self.games()
        done = self.cli("import", RELEASE_2 / "library.db")
        self.assertEqual(json.loads(done.stdout), {"added": 3})
        self.assertEqual(self.sql("SELECT sum(wins + losses), count(*) FROM tallies"), [(6, 4)])

    def test_import_refuses_whole(self):
        exported = self.cli("export").stdout
        shutil.rmtree(self.folder)
        for data, cause in [(exported[:len(exported) * 2 // 3], "damaged"),
                            (exported[:exported.rindex(b"[End")], "a part of it is missing"),
                            (exported.replace(b"lead=13", b"lead=14"), "damaged at its record"),
                            (exported.replace(b"Version=2", b"Version=9", 1), "newer version"),
                            ((OLD / "reversi.kazuhasami").read_bytes(), "not a library"),
                            (b"", "not a library")]:
            done = self.cli("import", "-", data=data)
            self.assertEqual((done.returncode, done.stdout), (1, b""))
            self.assertIn(cause, done.stderr.decode())
            self.assertEqual(self.contents(), [[]] * 4)

    def test_read_only_folder(self):
        # Permissions do not hold for root, and another user may not reach the build folder.
        user = {"user": NOBODY} if os.getuid() == 0 else {}
        if user and "FLATPAK_ID" in os.environ:
            self.skipTest("a Flatpak build has no other user")
        self.command[0] = shutil.copy(self.command[0], self.folder.parent)
        self.folder.parent.chmod(0o755)
        self.folder.chmod(0o555)
        done = self.run_games(**user)
        self.assertEqual(done.returncode, 1)
        self.assertIn("library.db", done.stderr)
        self.folder.chmod(0o755)
        games = self.games()
        self.library.chmod(0o444)
        self.folder.chmod(0o555)
        self.assertEqual(json.loads(self.run_games(**user).stdout)["games"], games)
        self.folder.chmod(0o755)


if __name__ == "__main__":
    tap.main()
