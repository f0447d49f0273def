"""A temporary directory in which the real binary runs. $DOCLINT names the binary."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

REPOSITORY = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ["DOCLINT"]).resolve()

Json = Any


class ProjectTest(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.directory = self.scratch / "project"
        self.directory.mkdir()
        # Nothing else is inherited: no proxy, credential or cache of the user's.
        self.environment = {
            **{name: os.environ[name] for name in ["LLVM_PROFILE_FILE"] if name in os.environ},
            "PATH": f"{BINARY.parent}:{os.environ['PATH']}",
            "HOME": str(self.scratch),
            # A sanitizer's exit code must not pass for "something was found".
            "ASAN_OPTIONS": "exitcode=99",
            "UBSAN_OPTIONS": "exitcode=99",
        }

    def write(self, name: str, text: str) -> Path:
        path = self.directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", errors="surrogateescape")
        return path

    def read(self, name: str) -> str:
        return (self.directory / name).read_text(encoding="utf-8")

    def copy_demo(self) -> str:
        """Copies fixtures/demo in, and gives the findings of the binary under test for it."""
        shutil.copytree(REPOSITORY / "fixtures/demo", self.directory, dirs_exist_ok=True)
        findings = self.output(BINARY, "--format=concise", exit_code=1)
        self.assertIn("error[dead-link]", findings)
        return findings

    def command(self, *words: str | Path, **variables: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(words, cwd=self.directory, env=self.environment | variables,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
                              timeout=600)

    def output(self, *words: str | Path, exit_code: int = 0, **variables: str) -> str:
        done = self.command(*words, **variables)
        self.assertEqual(done.returncode, exit_code, done.stdout + done.stderr)
        return done.stdout

    def report(self, *arguments: str, **variables: str) -> Json:
        """The JSON report. Fails the test if the exit code disagrees with it."""
        done = self.command("doclint", "--format=json", *arguments, **variables)
        self.assertIn(done.returncode, (0, 1), done.stderr)
        report = json.loads(done.stdout)
        fails = any(finding["level"] != "note" for finding in report["findings"])
        self.assertEqual(done.returncode, int(fails))
        return report

    def assert_refused(self, cause: str, *arguments: str, **variables: str) -> str:
        done = self.command("doclint", *arguments, **variables)
        self.assertEqual(done.returncode, 2, done.stdout)
        self.assertIn(cause, done.stderr)
        return done.stderr
