"""Real Sphinx projects, recovered from the sites that Debian builds of them."""

import shutil
from pathlib import Path

from harness import debian_package


def sphinx_sources(package: str, to: Path) -> Path:
    """Copies the site's _sources, which are its documents with ".txt" added to their names."""
    shutil.copytree(next(debian_package(package).rglob("_sources")), to)
    for file in list(to.rglob("*.rst.txt")):
        file.rename(file.with_suffix(""))
    (to / "conf.py").write_text("numfig = True\n")
    return to
