"""Runs the scenarios: each module of bench/scenarios with a `run(bench)` function."""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

from harness import REPOSITORY, Bench


def main() -> int:
    names = sorted(path.stem for path in (REPOSITORY / "bench/scenarios").glob("[a-z]*.py"))
    parser = argparse.ArgumentParser(prog="bench/run")
    parser.add_argument("scenarios", nargs="*", help=f"of {', '.join(names)}; all by default")
    parser.add_argument("--doclint", type=Path, default=REPOSITORY / "build/release/doclint")
    arguments = parser.parse_args()
    if unknown := set(arguments.scenarios) - set(names):
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")

    all_met = True
    for name in arguments.scenarios or names:
        scenario = importlib.import_module(f"scenarios.{name}")
        print(f"\n== {name}: {(scenario.__doc__ or '').splitlines()[0]}", flush=True)
        with tempfile.TemporaryDirectory(prefix="doclint-bench-") as scratch:
            bench = Bench(arguments.doclint.resolve(), Path(scratch))
            scenario.run(bench)
            all_met &= bench.all_met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
