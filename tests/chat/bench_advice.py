#!/usr/bin/env python3
"""Measures the advice that an AI seat gets; docs/advice.md has the results."""
import argparse
import json
import random
import re
import statistics
import subprocess


def run(cli, *args, moves=()):
    done = subprocess.run([cli, *map(str, args)], input=" ".join(moves), text=True, check=True,
                          stdout=subprocess.PIPE)
    return json.loads(done.stdout)


def pick_from_shortlist(message, rand):
    return rand.choice(message["shortlist"])


def pick_capture(message, rand):
    """The largest capture, or else any move."""
    if message["captures"]:
        return f"{message['captures'][0]['stones'][0]}@{message['captures'][0]['cell']}"
    stones, cells = re.search(r"can choose are (.*)\n.*can play are (.*)", message["text"]).groups()
    return "@".join(map(rand.choice, (re.findall(r"\d+", stones), re.findall(r"\d,\d", cells))))


def pick_from_facts(message, rand):
    """The listed move, quiet or not, that turns most beyond the largest reply."""
    gains = {move: -int(reply) for move, reply in re.findall(
        r"- (\d+@\d,\d) flips 0; the largest reply flips (\d+)", message["text"])}
    gains.update({f"{capture['stones'][0]}@{capture['cell']}": capture["turns"] - capture["reply"]
                  for capture in message["captures"]})
    return max(gains, key=gains.get) if gains else pick_capture(message, rand)


def pick_blindly(cli, n_games, pick, assist, rank):
    """Plays what `pick` takes from the message against a rank, with either colour."""
    rand = random.Random(1)
    leads = []
    for number in range(n_games):
        moves = []
        for ply in range(64):
            if ply % 2 == number % 2:
                moves.append(pick(run(cli, "message", "--chat", "--assist", assist, "--json", "-",
                                      moves=moves), rand))
            else:
                moves.append(run(cli, "move", "--rank", rank, "--seed", 64 * number + ply, "-",
                                 moves=moves)["move"])
        end = run(cli, "replay", "-", moves=moves)
        leads.append((end["white"] - end["black"]) * (-1) ** number)
    points = statistics.mean((lead > 0) + (lead == 0) / 2 for lead in leads)
    print(f"{pick.__name__} against rank {rank}: {points:.0%} of the points, "
          f"mean lead {statistics.mean(leads):.1f}", flush=True)


def check_strategy(cli, n_games):
    """Counts what rank 17 does against itself, after the random opening."""
    figures = {}
    match = run(cli, "match", "rank-17", "rank-17", "--games", n_games, "--seed", 1)
    for game in match["games"]:
        chains = run(cli, "replay", "-", moves=game["moves"])["chains"]
        turned = [cell for chain in chains for step in chain for cell in step]
        for move, chain in list(zip(game["moves"], chains))[4:]:
            stone, cell = move.split("@")
            edge = "0" in cell or "7" in cell
            band = abs(2 * int(stone) - 65) // 16
            for name, value in [("moves on an edge", edge), ("moves that turn nothing", not chain),
                                (f"turns of an {'edge' if edge else 'inner'} stone",
                                 turned.count(cell)),
                                (f"turns of a stone {8 * band}+ from the middle number",
                                 turned.count(cell))]:
                figures.setdefault(name, []).append(value)
    for name, values in sorted(figures.items()):
        print(f"{name}: {statistics.mean(values):.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli")
    parser.add_argument("--games", type=int, default=60)
    options = parser.parse_args()
    for trial in ((pick_capture, "facts", 5), (pick_from_facts, "facts", 5),
                  (pick_from_shortlist, "shortlist", 7)):
        pick_blindly(options.cli, options.games, *trial)
    check_strategy(options.cli, options.games)
