"""A whole Sphinx project, pytest's manual, beside sphinx-build -b dummy."""

from harness import Bench, Command
from sphinx_sources import sphinx_sources


def run(bench: Bench) -> None:
    docs = sphinx_sources("python-pytest-doc", bench.work / "docs")
    ours, sphinx = bench.compare(
        Command("doclint", [bench.doclint, docs]),
        Command("sphinx-build -b dummy", ["sphinx-build", "-qE", "-b", "dummy", docs, "out"],
                exit_codes=(0,), rounds=1))
    bench.judge("sphinx-build / doclint", sphinx.seconds / ours.seconds, at_least=200)
