#!/usr/bin/env python3
"""Sets `kazuhasami-cli review` against exact losses.

Usage: bench_verdicts.py CLI VERDICTS.tsv

The file has the columns `empties`, `played`, `loss` and `moves` (those before `played`).
"""

import collections
import csv
import json
import os
import statistics
import subprocess
import sys


def main(cli, path):
    errors = collections.defaultdict(list)
    with open(path, encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for row in rows:
        before = os.times()
        output = subprocess.run([cli, "review", "-"], input=f"{row['moves']} {row['played']}",
                                capture_output=True, text=True, check=True).stdout
        after = os.times()
        verdict = json.loads(output)["moves"][-1]
        errors[int(row["empties"])].append(abs(verdict["loss"] - int(row["loss"])))
        print(f"{row['empties']} empty: loss {row['loss']}, found {verdict['loss']}, "
              f"exact {verdict['exact']}, {after.elapsed - before.elapsed:.1f} s, "
              f"processor {after.children_user - before.children_user:.1f} s", flush=True)
    for empties, found in sorted(errors.items()):
        print(f"{empties} empty cells: mean error {statistics.mean(found):.2f} in {len(found)}")
    print(f"All: mean error {statistics.mean(sum(errors.values(), [])):.2f} in {len(rows)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
