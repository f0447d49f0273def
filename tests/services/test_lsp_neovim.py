"""A real editor, set up by the manual's own lines."""

import re
from pathlib import Path

from project import REPOSITORY, ProjectTest


class Neovim(ProjectTest):
    def test_sees_mends_and_renames(self) -> None:
        self.write("index.md", "🎉 [Steps](guide.md#instal)\n")
        self.write("guide.md", "# Install\n")
        manual = (REPOSITORY / "docs/editors.md").read_text("utf-8")
        setup = self.scratch / "init.lua"
        # Debian's Neovim is older than 0.11.
        setup.write_text(re.findall(r"Before 0.11:\s+```lua\n(.*?)```", manual, re.DOTALL)[0])
        session = Path(__file__).with_name("neovim_session.lua")
        self.output("nvim", "--headless", "-n", "-i", "NONE", "-u", setup, "index.md",
                    "-S", session)
        self.assertEqual(self.read("index.md"), "🎉 [Steps](setup/steps.md#install)\n")
        self.assertEqual(self.read("setup/steps.md"), "# Install\n")
        self.assertEqual(self.report()["findings"], [])
