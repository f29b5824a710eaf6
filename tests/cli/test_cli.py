"""kazuhasami-cli from outside: its output, its exit codes and its errors."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

DATA = Path(__file__).parent.parent / "data"
GAMES = [json.loads(line) for line in (DATA / "original-games.jsonl").open(encoding="utf-8")]
EXAMPLE = "11@3,3 20@3,4 1@2,2 60@3,5 31@3,6"


def run(*words, text="", locale="C"):
    data = text if isinstance(text, bytes) else text.encode()
    env = {**os.environ, "LC_ALL": locale, "LANGUAGE": "ja"}
    return subprocess.run([os.environ["KZ_CLI"], *map(str, words)], input=data, env=env,
                          capture_output=True, timeout=200)


def opening(n_moves):
    return " ".join(GAMES[0]["moves"].split()[:n_moves])


class Cli(unittest.TestCase):
    def ask(self, *words, text=""):
        result = run(*words, text=text)
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        self.assertEqual(result.stdout.count(b"\n"), 1)
        return json.loads(result.stdout)

    def refused(self, code, cause, *words, text=""):
        result = run(*words, text=text, locale="C.UTF-8")
        self.assertEqual((result.returncode, result.stdout), (code, b""), words)
        self.assertEqual(result.stderr.count(b"\n"), 1)
        self.assertIn(cause, result.stderr.decode())

    def test_replay(self):
        for game in GAMES[:20]:
            answer = self.ask("replay", "-", text=game["moves"])
            self.assertEqual(answer["moves"], game["moves"].split())
            for key in ("chains", "white", "black"):
                self.assertEqual(answer[key], game[key])
            self.assertEqual((answer["finished"], answer["to_move"]), (True, None))
        self.assertEqual(self.ask("replay", "--rule", "each", "-", text=EXAMPLE)["chains"][4],
                         [["3,4"]])
        self.assertEqual(self.ask("replay", DATA / "version-1.kazuhasami")["white"], 4)
        self.assertEqual(self.ask("replay", "--game", "reversi")["to_move"], "black")
        second = self.ask("replay", "--index", 2, "-", text="f5d6c3\nf5f6e6f4")
        self.assertEqual((second["game"], second["games"]), ("reversi", 2))
        self.assertEqual(second["chains"][0], [["e5"]])

    def test_starts_and_lines(self):
        plain = self.ask("replay", "-", text=EXAMPLE)
        self.assertEqual((plain["start"], plain["lines"]), (None, 1))
        path = DATA / "version-2.kazuhasami"
        tree = self.ask("replay", path)
        self.assertEqual((tree["lines"], tree["moves"]), (3, ["1@2,2", "4@4,5"]))
        self.assertIn(f"Start={tree['start']}\n", path.read_text())
        self.assertEqual(run("message", path).stdout,
                         run("message", "-", text="11@3,3 20@3,4 1@2,2 4@4,5").stdout)
        self.assertEqual(len(self.ask("review", "--time", 5, path)["moves"]), 2)

    def test_message(self):
        for n_moves in (0, 1, 37, 64):
            message = run("message", "--lang", "ja", "-", text=opening(n_moves)).stdout.decode()
            self.assertEqual(message, GAMES[0]["messages"][n_moves])
        first, later = (run("message", "--lang", "en", "--chat", "-", text=opening(n)).stdout
                        for n in (1, 2))
        self.assertIn(b"MOVE:", later)
        self.assertGreater(len(first), len(later) + 300)

    def test_degrees_of_help(self):
        game = "11@3,3 20@3,4"
        none, facts, shortlist = (self.ask("message", "--chat", "--json", *words, "-", text=game)
                                  for words in (["--assist", "none"], [], ["--assist=shortlist"]))
        self.assertEqual((none["captures"], none["shortlist"], facts["shortlist"]), ([], [], []))
        self.assertEqual(facts["captures"], [
            {"cell": "3,5", "stones": list(range(21, 64, 2)), "turns": 1, "reply": 0}])
        self.assertEqual(facts["text"], run("message", "--chat", "-", text=game).stdout.decode())
        self.assertIn(len(shortlist["shortlist"]), (3, 4, 5))
        self.refused(2, "needs --chat", "message", "--assist", "none")

    def test_reply(self):
        with tempfile.NamedTemporaryFile("w") as record:
            print("33@3,3", file=record, flush=True)
            self.assertEqual(self.ask("reply", record.name, text="MOVE: 2@3,4"),
                             {"result": "move", "sure": True, "move": "2@3,4"})
            self.assertEqual(self.ask("reply", record.name, text="I play 2 at [3,4]."),
                             {"result": "move", "sure": False, "move": "2@3,4"})
            illegal = self.ask("reply", record.name, text="I play 2 at [3,3].")
            self.assertEqual((illegal["result"], illegal["why"]), ("illegal", "cell-occupied"))
            unread = self.ask("reply", record.name, text="")
            self.assertEqual(unread["result"], "none")
            self.assertNotEqual(unread["correction"], illegal["correction"])
            self.refused(1, "UTF-8", "reply", record.name, text=b"\xff\xfe")
            self.refused(1, "1 MiB", "reply", record.name, text="x" * (2**20 + 1))

    def test_perft(self):
        for depth, leaves, turned in ((0, 1, 0), (1, 128, 0), (2, 32768, 0), (3, 11173888, 349184)):
            self.assertEqual(self.ask("perft", depth), {"leaves": leaves, "turned": turned})
        self.assertEqual(self.ask("perft", 8, "--game", "reversi"), {"leaves": 390216})

    def test_engines(self):
        twice = [self.ask("move", "--rank", 7, "--seed", 7, "-", text=EXAMPLE) for _ in range(2)]
        self.assertEqual(twice[0], twice[1])
        timed = self.ask("move", "--time", 20, "--threads", 2, "-", text=EXAMPLE)
        longer = self.ask("replay", "-", text=f"{EXAMPLE} {timed['move']}")
        self.assertEqual(len(longer["moves"]), 6)
        self.assertEqual(self.ask("solve", "-", text=opening(63))["score"], -2)
        self.assertEqual(self.ask("solve", "-", text=opening(64))["score"], 2)
        must_pass = "-XO" + "O" * 61
        self.assertEqual(self.ask("solve", "--position", must_pass + " O")["move"], "a1")
        self.assertEqual(self.ask("solve", "--position", must_pass + " X")["score"], -64)
        review = self.ask("review", "--time", 5, "-", text=opening(64))["moves"]
        self.assertEqual([item["played"] for item in review], opening(64).split())
        self.assertEqual((review[63]["loss"], review[63]["exact"]), (0, True))

    def test_review(self):
        moves = opening(64).split()
        review = self.ask("review", "--time", 20, "-", text=opening(64))["moves"]
        for n, item in enumerate(review):
            self.assertEqual(item["line"][0], item["played"])
            self.assertEqual(item["best_line"][0], item["best"])
            self.assertEqual(item["reason"] is None, item["cells"] == [])
            if n >= 58:
                ends = [self.ask("replay", "-", text=" ".join(moves[:n] + item[key]))
                        for key in ("best_line", "line")]
                self.assertTrue(item["exact"] and all(end["finished"] for end in ends))
                self.assertEqual([2 * end[item["side"]] - 64 for end in ends],
                                 [item["score"], item["score"] - item["loss"]])
        self.assertTrue(any(item["reason"] for item in review))
        self.assertEqual(self.ask("review"), {"moves": []})
        self.assertEqual([item["played"] for item in self.ask("review", "-", text="f5d6")["moves"]],
                         ["f5", "d6"])

    def test_analyse(self):
        cells = self.ask("analyse", "--time", 30, "-", text="11@3,3")["moves"]
        self.assertEqual(len({item["move"].split("@")[1] for item in cells}), 8)
        stones = self.ask("analyse", "--time", 30, "--cell", "3,4", "-", text="11@3,3")["moves"]
        self.assertEqual({item["move"] for item in stones}, {f"{n}@3,4" for n in range(2, 65, 2)})
        best = self.ask("analyse", "--time", 100000, "-", text=opening(57))["moves"][0]
        self.assertEqual((best["score"], best["exact"], best["line"][0]),
                         (self.ask("solve", "-", text=opening(57))["score"], True, best["move"]))
        end = self.ask("replay", "-", text=" ".join([opening(57), *best["line"]]))
        self.assertEqual(end["black"] - end["white"], best["score"])
        self.assertEqual(len(self.ask("analyse", "--time", 9, "-", text="f5")["moves"]), 3)
        self.refused(1, "cannot be played", "analyse", "--cell", "0,0")
        self.refused(2, "such as 2,3", "analyse", "--cell", "8,8")
        self.refused(1, "over", "analyse", "-", text=opening(64))

    def test_puzzles(self):
        puzzles = self.ask("puzzles")["puzzles"]
        self.assertGreaterEqual(len(puzzles), 1000)
        for puzzle in puzzles:
            self.assertGreater(puzzle["rating"], 0)
            self.assertEqual("defence" in puzzle["themes"], puzzle["goal"] == "defend")
            self.assertEqual(puzzle["target"] is None, puzzle["goal"] == "win")
        for rule in ("line", "each"):
            self.assertEqual(self.ask("puzzles", "--rule", rule)["puzzles"],
                             [puzzle for puzzle in puzzles if puzzle["rule"] == rule])
        for puzzle in puzzles[::37]:
            words = ("--rule", puzzle["rule"], "-")
            text = " ".join(puzzle["moves"] + puzzle["solutions"][-1:])
            if puzzle["goal"] == "turn":
                chain = self.ask("replay", *words, text=text)["chains"][-1]
                self.assertEqual(sum(map(len, chain)), puzzle["target"])
            elif puzzle["goal"] == "defend":
                text += " " + self.ask("move", "--rank", 12, *words, text=text)["move"]
                chain = self.ask("replay", *words, text=text)["chains"][-1]
                self.assertLess(sum(map(len, chain)), puzzle["target"])
            else:
                self.assertLess(self.ask("solve", *words, text=text)["score"], 0)

    def test_match(self):
        for game in ("kazuhasami", "reversi"):
            words = ("match", "rank-5", "random", "--games", 3, "--seed", 4, "--game", game)
            answer = self.ask(*words)
            self.assertEqual(answer, self.ask(*words, "--threads", 1))
            leads = []
            for played, first in zip(answer["games"], ("white", "black", "white"), strict=True):
                end = self.ask("replay", "-", text=" ".join(played["moves"]))
                self.assertEqual((played["first"], end["finished"]), (first, True))
                leads.append(2 * end[first] - end["white"] - end["black"])
            self.assertAlmostEqual(answer["margin"], sum(leads) / 3)
            self.assertAlmostEqual(answer["points"], sum((n > 0) + (n >= 0) for n in leads) / .06)
        self.refused(2, "two players", "match", "random")
        self.refused(2, "rank-21", "match", "random", "rank-21")
        self.refused(2, "no record", "match", "random", "random", "-")

    def test_bad_input(self):
        self.refused(1, "Move 2 (2@3,3): That cell is already", "replay", "-", text="1@3,3 2@3,3")
        self.refused(1, "No such file", "replay", "missing")
        self.refused(1, "64 MiB", "replay", "/dev/zero")
        self.refused(1, "no game 2", "replay", "--index", 2, "-", text="f5")
        self.refused(1, "of reversi", "replay", "--game", "kazuhasami", "-", text="f5")
        self.refused(1, "over", "move", "-", text=opening(64))
        self.refused(1, "64 cells", "solve", "--position", "XO X")

    def test_bad_usage(self):
        self.refused(2, "No command")
        self.refused(2, "Unknown command", "play")
        self.refused(2, "--nope", "replay", "--nope")
        self.refused(2, "--level", "move", "--level", 3)
        self.refused(2, "1 to 20", "move", "--rank", 21)
        self.refused(2, "not both", "move", "--rank", 1, "--time", 5)
        self.refused(2, "does not take", "replay", "--time", 5)
        self.refused(2, "line or each", "replay", "--rule", "some")
        self.refused(2, "depth", "perft")
        self.refused(2, "too many", "replay", "a", "b")
        self.assertRegex(run("--version").stdout, rb"^kazuhasami-cli \d")
        self.assertIn(b"perft DEPTH", run("--help").stdout)


if __name__ == "__main__":
    tap.main()
