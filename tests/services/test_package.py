"""The tarball and the wheel of scripts/package, used away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

from hooks import HookTest
from project import BINARY, REPOSITORY
from web_server import WebServer

LINKED_IN = ["cli11", "expat", "fmt", "md4c", "re2", "tomlplusplus", "utf8proc", "yaml",
             "nlohmann", "zlib", "stdc++"]


@unittest.skipUnless(BINARY.parent.name == "release", "the package is made of the release build")
class Package(HookTest):
    @classmethod
    def setUpClass(cls) -> None:
        packages = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.run([REPOSITORY / "scripts/package", packages], check=True)
        [cls.tarball] = packages.glob("doclint-*-linux-*.tar.gz")
        [cls.wheel] = packages.glob("doclint-*-py3-none-manylinux_2_*.whl")

    def unpack(self) -> Path:
        root = self.scratch / "root"
        root.mkdir()
        self.output("tar", "-xf", self.tarball, "-C", root, "--strip-components=1")
        return root

    def test_the_tarball_runs_in_a_root_that_has_only_the_c_library(self) -> None:
        expected = self.copy_demo()
        root = self.unpack()
        self.assertNotRegex(self.output("objdump", "-p", root / "bin/doclint"), "R(UN)?PATH")
        for library in re.findall(r"/\S+", self.output("ldd", root / "bin/doclint")):
            self.assertRegex(library, r"/(libc|libm|ld-linux[\w-]*)\.so")
            self.output("cp", "--parents", library, root)
        shutil.copytree(self.directory, root / "demo")
        as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
        inside = ["unshare", *as_root, f"--root={root}", "--wd=/demo", "/bin/doclint"]
        self.assertEqual(self.output(*inside, "--format=concise", exit_code=1), expected)

        with WebServer({}) as server:
            (root / "demo/far.md").write_text(f"[it]({server.url})\n")
            online = self.command(*inside, "--online", "far.md")
        self.assertEqual(online.returncode, 2)
        self.assertIn("libcurl", online.stderr)

    def test_both_hold_the_same_binary_and_the_licences(self) -> None:
        root = self.unpack()
        with zipfile.ZipFile(self.wheel) as wheel:
            in_wheel = {Path(name).name: wheel.read(name) for name in wheel.namelist()}
        self.assertTrue(in_wheel["doclint"] == (root / "bin/doclint").read_bytes())
        for library in LINKED_IN:
            [licence] = (root / "share/doc/doclint/licenses").glob(f"*{library}*")
            self.assertRegex(licence.read_text(), "(?i)copyright")
            self.assertEqual(in_wheel[licence.name], licence.read_bytes())

    def test_the_hook_runs_from_the_wheel_in_a_new_virtual_environment(self) -> None:
        venv = self.scratch / "venv"
        self.output(sys.executable, "-m", "venv", venv)
        self.output(venv / "bin/pip", "install", "--no-index", self.wheel)
        self.use_hook("doclint-system")
        path = f"{venv}/bin:{self.path_without('doclint', 'cmake', 'ninja', 'c++')}"
        self.commit(passes=True, PATH=path)
        self.output("git", "rm", "-q", "docs/setup.md")
        self.assertIn("README.md:1:13: error[dead-link]", self.commit(passes=False, PATH=path))

        self.output(venv / "bin/pip", "uninstall", "--yes", "doclint")
        self.assertIn("not on the PATH", self.commit(passes=False, PATH=path))
