"""Times commands side by side, and judges ratios: only those carry over to another machine."""

import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent


@dataclass
class Command:
    label: str
    words: Sequence[str | Path]
    cwd: Path | None = None  # the scenario's scratch directory by default
    exit_codes: tuple[int, ...] = (0, 1)
    before: Callable[[], object] | None = None  # runs before each round, and is not timed
    rounds: int = 11


@dataclass
class Timing:
    seconds: float  # the median wall time
    peak_mb: float
    output: str


class Bench:
    def __init__(self, doclint: Path, work: Path) -> None:
        self.doclint = doclint
        self.work = work
        self.all_met = True

    def compare(self, *commands: Command) -> list[Timing]:
        """Takes turns, so that a change in the machine's load falls on all commands alike.

        A first round warms the cache and measures memory. It is timed only where rounds is 1.
        """
        timings = [self._first_round(command) for command in commands]
        seconds: list[list[float]] = [[] for _ in commands]
        for turn in range(max(command.rounds for command in commands)):
            for command, taken in zip(commands, seconds):
                if command.rounds > max(turn, 1):
                    taken.append(self._run(command, command.words))
        for command, timing, taken in zip(commands, timings, seconds):
            timing.seconds = statistics.median(taken or [timing.seconds])
            print(f"{command.label:<52}{timing.seconds:10.4f} s{timing.peak_mb:7.0f} MB",
                  flush=True)
        return timings

    def judge(self, label: str, figure: float, *, at_most: float | None = None,
              at_least: float | None = None) -> None:
        """Prints a figure, and whether it meets its bar if it has one."""
        verdict = ""
        if at_most is not None or at_least is not None:
            met = (at_most is None or figure <= at_most) and (figure >= (at_least or 0))
            bar = f"at least {at_least:g}" if at_most is None else f"at most {at_most:g}"
            verdict = f"   {'met' if met else 'NOT MET'}: {bar}"
            self.all_met &= met
        print(f"  {label:<50}{figure:10.2f}{verdict}", flush=True)

    def write(self, directory: str, files: Mapping[str, str]) -> Path:
        """Writes a tree into the scratch directory."""
        for name, text in files.items():
            path = self.work / directory / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        return self.work / directory

    def _first_round(self, command: Command) -> Timing:
        memory = self.work / ".peak"
        seconds = self._run(command, ["/usr/bin/time", "-f%M", "-qo", memory, *command.words])
        output = (self.work / ".output").read_text("utf-8", "replace")
        return Timing(seconds, int(memory.read_text().split()[-1]) / 1024, output)

    def _run(self, command: Command, words: Sequence[str | Path]) -> float:
        if command.before:
            command.before()
        with (self.work / ".output").open("wb") as output:
            start = time.perf_counter()
            done = subprocess.run(words, cwd=command.cwd or self.work, stdin=subprocess.DEVNULL,
                                  stdout=output, stderr=subprocess.PIPE, check=False)
            seconds = time.perf_counter() - start
        if done.returncode not in command.exit_codes:
            raise SystemExit(f"{command.label} exited {done.returncode}: {done.stderr[-500:]!r}")
        return seconds


def cat_on_all_cores(find_test: str, directory: Path, rounds: int = 11) -> Command:
    """Reads the files that pass a test of `find`: what any checker must do, and no more."""
    script = f'find . {find_test} -print0 | xargs -0 -P"$(nproc)" -n256 cat >/dev/null'
    return Command("cat", ["sh", "-c", script], directory, exit_codes=(0,), rounds=rounds)


def debian_package(name: str) -> Path:
    """The files of a package, unpacked under build/bench and not installed."""
    tree = REPOSITORY / "build/bench" / name
    if not tree.exists():
        tree.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=tree.parent) as scratch:
            subprocess.run(["apt-get", "-qq", "download", name], cwd=scratch, check=True)
            archive = next(Path(scratch).glob("*.deb"))
            subprocess.run(["dpkg", "-x", archive, "tree"], cwd=scratch, check=True)
            (Path(scratch) / "tree").rename(tree)
    return tree


def error_count(timing: Timing) -> int:
    """The number of errors in the summary of a text report."""
    counted = re.match(r"(\d+) error", timing.output.splitlines()[-1])
    return int(counted[1]) if counted else 0
