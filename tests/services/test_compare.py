"""scripts/compare, with the real binary on both sides."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

COMPARE = Path(__file__).resolve().parents[2] / "scripts/compare"
DOCLINT = os.environ["DOCLINT"]


class Compare(unittest.TestCase):
    def setUp(self):
        self.top = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.top / "manual").mkdir()
        (self.top / "manual/a.md").write_text("[x](gone.md) [y](#nope) https://example.org\n")

    def compare(self, line):
        other = self.top / "other"
        other.write_text(f"#!/bin/sh\n{line}\n")
        other.chmod(0o755)
        return subprocess.run([COMPARE, DOCLINT, other, self.top / "manual"], capture_output=True,
                              text=True)

    def test_equal_binaries_do_not_differ(self):
        done = self.compare(f'exec {DOCLINT} "$@"')
        self.assertEqual(done.returncode, 0)
        self.assertIn("0 differences", done.stdout)

    def test_names_what_came_went_and_changed_level(self):
        config = self.top / "other.toml"
        config.write_text('strict = true\n[rules]\ndead-link = "off"\ndead-anchor = "note"\n')
        done = self.compare(f'exec {DOCLINT} "$@" --config {config}')
        self.assertEqual(done.returncode, 1)
        self.assertEqual([line for line in done.stdout.splitlines() if ", manual:" in line],
                         ["bare-url, manual: 1 came (warning)",
                          "dead-anchor, manual: 1 error -> note",
                          "dead-link, manual: 1 went (error)"])

    def test_a_binary_that_fails_is_no_agreement(self):
        done = self.compare("exit 2")
        self.assertEqual(done.returncode, 2)
        self.assertIn("new: exit 2", done.stdout)
