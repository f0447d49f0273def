"""Three named files of the Linux kernel's 3,000 documents, beside grep for their labels."""

from harness import Bench, Command
from sphinx_sources import sphinx_sources

# Each refers to labels of other documents, so the whole project has to be searched.
FILES = ["process/howto.rst", "process/submitting-patches.rst", "admin-guide/README.rst"]


def run(bench: Bench) -> None:
    docs = sphinx_sources("linux-doc-6.1", bench.work / "docs")
    named, grep, _ = bench.compare(
        Command("doclint, three files", [bench.doclint, *FILES], docs, rounds=31),
        Command("grep -r for labels", ["grep", "-r", r"^\.\. _", "."], docs, rounds=31),
        Command("doclint, all files", [bench.doclint], docs))
    bench.judge("three files / grep", named.seconds / grep.seconds, at_most=2)
