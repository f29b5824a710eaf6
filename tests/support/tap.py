"""Runs a file's unittest cases and prints the results as TAP, which meson reads."""
import sys
import unittest


def main():
    suite = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
    cases = [case for group in suite for case in group]
    cases = [c for c in cases if not sys.argv[1:] or any(word in c.id() for word in sys.argv[1:])]
    print(f"1..{len(cases)}")
    failed = False
    for number, case in enumerate(cases, 1):
        result = case.run(unittest.TestResult())
        for _, trace in result.errors + result.failures:
            print("# " + trace.replace("\n", "\n# "))
        verdict = "ok" if result.wasSuccessful() else "not ok"
        skip = f" # SKIP {result.skipped[0][1]}" if result.skipped else ""
        print(f"{verdict} {number} {case.id().removeprefix('__main__.')}{skip}", flush=True)
        failed |= not result.wasSuccessful()
    sys.exit(failed)
