"""What `cmake --install` and the Debian package hold, used away from the checkout."""

import json
import os
import pty
import re
import subprocess
from pathlib import Path

from project import BINARY, ProjectTest

BUILD = BINARY.parent


class Installed(ProjectTest):
    def test_the_tree_of_cmake_install(self) -> None:
        prefix = self.scratch / "my prefix"
        self.output("cmake", "--install", BUILD, "--prefix", prefix)
        self.assert_usable(prefix, zsh_folder="site-functions")

    def test_the_debian_package(self) -> None:
        self.output("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.scratch / "cpack")
        [package] = self.scratch.glob("cpack/doclint_*.deb")
        depends = self.output("dpkg-deb", "--field", package, "Depends")
        self.assertIn("libexpat1", depends)
        self.assertNotIn("libcurl", depends)
        self.output("dpkg-deb", "-x", package, self.scratch / "root")
        self.assert_usable(self.scratch / "root/usr", zsh_folder="vendor-completions")

    def assert_usable(self, prefix: Path, zsh_folder: str) -> None:
        expected = self.copy_demo()
        self.environment["PATH"] = f"{prefix}/bin:/usr/bin:/bin"
        self.assertEqual(self.output("sh", "-c", "command -v doclint"), f"{prefix}/bin/doclint\n")
        self.assertEqual(self.output("doclint", "--format=concise", exit_code=1), expected)

        # man finds the page through the PATH.
        manual = self.command("man", "--warnings", "--no-hyphenation", "doclint")
        self.assertEqual((manual.returncode, manual.stderr), (0, ""))
        flags = set(re.findall(r"--[a-z-]+", self.output("doclint", "--help")))
        self.assertEqual(flags - set(re.findall(r"--[a-z-]+", manual.stdout)), set())

        share = prefix / "share"
        self.assert_completes(["bash", "--norc", "-i"],
                              f". '{share}/bash-completion/completions/doclint'")
        self.assert_completes(["zsh", "-f", "-i"],
                              f"fpath+='{share}/zsh/{zsh_folder}'; autoload compinit; compinit -Du")
        self.assertRegex(self.output("fish", "-c", "complete -C 'doclint --format sar'",
                                     XDG_DATA_DIRS=str(share)), r"^sarif\b")
        for name in "config", "report":
            schema = json.loads((share / f"doclint/{name}.schema.json").read_text())
            self.assertIn("properties", schema)

    def assert_completes(self, shell: list[str], setup: str) -> None:
        """Types half a flag and half its value at a terminal, with a tab after each."""
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        keys = f'{setup}\ndoclint() {{ echo "$@" >~/typed; }}\ndoclint --forma\tsar\t\nexit\n'
        os.write(ours, keys.encode())
        subprocess.run(shell, env=self.environment | {"TERM": "dumb"}, stdin=theirs, stdout=theirs,
                       stderr=theirs, start_new_session=True, timeout=60, check=True)
        typed = self.scratch / "typed"
        self.assertEqual(typed.read_text(), "--format sarif\n", shell[0])
        typed.unlink()
