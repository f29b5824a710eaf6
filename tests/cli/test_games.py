"""The library from the command line: migration, damage, kills and other versions."""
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
NOBODY = 65534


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

    def sql(self, text):
        with contextlib.closing(sqlite3.connect(self.library)) as db:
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
            self.library.unlink(missing_ok=True)
            self.statistics.write_bytes(whole[:start] + whole[start + 10:])
            done = self.run_games()
            kept = len(json.loads(done.stdout)["games"])
            tallies = self.sql("SELECT count(*) FROM tallies")[0][0]
            told = re.search(r"(\d+) records? could not be read", done.stderr)
            # A cut across a heading spoils two records.
            self.assertTrue(5 - kept - tallies <= (int(told[1]) if told else 0) <= 2, start)

    def test_kills_during_migration(self):
        record = self.statistics.read_text().split("\n\n")[1]
        old_id = record.split("Id=")[1]
        with self.statistics.open("a") as file:
            for _ in range(300):
                file.write("\n" + record.replace(old_id, str(uuid.uuid4())) + "\n")
        chance = random.Random(1)
        for _ in range(15):
            self.library.unlink(missing_ok=True)
            with subprocess.Popen(self.command, env=self.env, stdout=subprocess.DEVNULL) as run:
                time.sleep(chance.random() * 0.1)
                run.kill()
            self.assertEqual(len(self.games()), 306)
            self.assertEqual(self.sql("SELECT sum(wins + losses) FROM tallies"), [(3,)])

    def test_two_migrations_at_once(self):
        runs = [subprocess.Popen(self.command, env=self.env, stdout=subprocess.PIPE)
                for _ in range(4)]
        for run in runs:
            self.assertEqual(len(json.loads(run.communicate()[0])["games"]), 6)
        self.assertEqual(self.sql("SELECT sum(wins + losses) FROM tallies"), [(3,)])

    def test_newer_library(self):
        self.games()
        self.sql("PRAGMA user_version = 2")
        before = self.library.read_bytes()
        done = self.run_games()
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("newer version", done.stderr)
        self.assertEqual(self.library.read_bytes(), before)

    def test_corrupt_library(self):
        self.games()
        whole = self.library.read_bytes()
        for number, kept in enumerate([0, 4096], 1):
            broken = whole[:kept] + b"x" * (len(whole) - kept)
            self.library.write_bytes(broken)
            self.assertEqual(len(self.games("set aside")), 6)
            self.assertEqual((self.folder / f"library.db.damaged-{number}").read_bytes(), broken)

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
