"""The hooks, installed by real pre-commit from a git URL and run by real commits."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

from hooks import HookTest
from project import BINARY


class InstalledBinary(HookTest):
    def test_catches_what_breaks_a_page_that_did_not_change(self) -> None:
        self.use_hook("doclint-system")
        self.commit(passes=True)
        for change, rule in [("git rm -q docs/setup.md", "dead-link"),
                             ("git mv docs/setup.md docs/start.md", "dead-link"),
                             ("echo '# Installing' >docs/setup.md", "dead-anchor")]:
            self.output("sh", "-c", change)
            self.assertIn(f"README.md:1:13: error[{rule}]", self.commit(passes=False))
            self.output("git", "reset", "-q", "--hard")

    def test_leaves_untracked_files_and_submodules_out(self) -> None:
        self.use_hook("doclint-system")
        for name in "docs/[draft] *é\n.md", "notes/a.md", "library/a.md":
            self.write(name, "[a](gone.md)\n")
        self.output("sh", "-ec", "cd library; git init -q; git add .; git commit -qm Start")
        self.output("git", "add", "library")
        self.commit(passes=True)
        self.output("git", "add", "docs")
        self.assertIn("1 error", self.commit(passes=False))

    def test_passes_arguments_on(self) -> None:
        self.use_hook("doclint-system", "--strict")
        self.write("README.md", "See https://example.org.\n")
        self.assertIn("bare-url", self.commit(passes=False))

    def test_says_when_there_is_no_binary(self) -> None:
        self.use_hook("doclint-system")
        self.assertIn("not on the PATH",
                      self.commit(passes=False, PATH=self.path_without("doclint")))


class BuiltFromSource(HookTest):
    def test_names_a_missing_package_and_installs_none(self) -> None:
        self.use_hook("doclint")
        path = self.path_without("ninja", "apt-get")
        called = self.scratch / "called"
        apt = Path(path, "apt-get")
        apt.write_text(f"#!/bin/sh\ntouch {called}\n")
        apt.chmod(0o755)
        self.assertIn("ninja-build", self.commit(passes=False, PATH=path))
        self.assertFalse(called.exists())

    @unittest.skipUnless(BINARY.parent.name == "release", "the hook makes a release build")
    def test_builds_once_then_checks_and_fixes(self) -> None:
        # With the release build's flags and cache, nothing is compiled a second time.
        cache = subprocess.check_output(["ccache", "--get-config", "cache_dir"], text=True).strip()
        compiler = {name: os.environ[name] for name in ("CXX", "CXXFLAGS") if name in os.environ}
        self.use_hook("doclint")
        self.commit(passes=True, CMAKE_CXX_COMPILER_LAUNCHER="ccache", CCACHE_DIR=cache,
                    CCACHE_BASEDIR=str(self.scratch), CCACHE_SLOPPINESS="locale", **compiler)

        shutil.rmtree(self.directory / "docs")
        no_tools = self.path_without("doclint", "cmake", "ninja", "c++")
        self.assertIn("error[dead-link]", self.commit(passes=False, PATH=no_tools))
        self.output("git", "reset", "-q", "--hard")

        self.use_hook("doclint-fix")
        self.write("lib.rs", "/// Reads a[0].\npub fn f() {}\n")
        self.output("git", "add", "lib.rs")
        self.assertIn("files were modified", self.commit(passes=False, PATH=no_tools))
        self.assertEqual(self.read("lib.rs"), "/// Reads a\\[0\\].\npub fn f() {}\n")
        self.commit(passes=True, PATH=no_tools)

        self.write("debt.md", "[old](never.md)\n")
        self.output("sh", "-ec", "git add debt.md; git commit -qnm Debt")
        self.use_hook("doclint-new")
        self.commit(passes=True, PATH=no_tools)
        self.output("git", "mv", "docs/setup.md", "docs/start.md")
        self.assertIn("1 error", self.commit(passes=False, PATH=no_tools))
        self.output("git", "reset", "-q", "--hard")

        self.output("git", "rm", "-qr", "README.md", "docs", "lib.rs", "debt.md")
        expected = self.copy_demo()
        self.use_hook("doclint", "--format=concise")
        self.output("git", "add", "-A")
        self.assertIn(expected, self.commit(passes=False, PATH=no_tools))
