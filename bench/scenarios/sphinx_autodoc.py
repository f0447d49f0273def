"""A Python package and its autodoc pages, beside sphinx-build -n -b dummy."""

from harness import Bench, Command, error_count

MODULES = 100
METHODS = 25
CONF = """import os
import sys

sys.path.insert(0, os.path.abspath("../src"))
extensions = ["sphinx.ext.autodoc", "sphinx.ext.napoleon"]
"""


def module(number: int) -> str:
    other = f"flow.stage{(number + 1) % MODULES}.Stage"
    methods = "".join(f'''
    def step{at}(self, frame, wait=True):
        """Passes a frame to the next stage, unless :attr:`waiting` is at its limit.

        It blocks as :meth:`~{other}.step{at}` does.

        Args:
            frame: The bytes to pass on.
            wait: Whether to wait for room in the queue.

        Returns:
            The number of frames that now wait.
        """
        if frame and wait:
            self.waiting += {at}
        return self.waiting
''' for at in range(METHODS))
    return (f'"""Feeds :class:`{other}`, not :class:`Lost{number}`."""\n\n\n'
            f'class Stage:\n    """One stage of the flow."""\n\n'
            f'    #: The frames in the queue.\n    waiting = 0\n{methods}')


def page(number: int) -> str:
    title = f"Stage {number}"
    return (f"{title}\n{'=' * len(title)}\n\n.. automodule:: flow.stage{number}\n   :members:\n\n"
            "Start with :meth:`Stage.step0`.\n")


def run(bench: Bench) -> None:
    files = {"pyproject.toml": "", "src/flow/__init__.py": "", "docs/conf.py": CONF,
             "docs/index.rst": "Flow\n====\n\n.. toctree::\n   :glob:\n\n   stage*\n"}
    for number in range(MODULES):
        files[f"src/flow/stage{number}.py"] = module(number)
        files[f"docs/stage{number}.rst"] = page(number)
    project = bench.write("flow", files)
    ours, sphinx = bench.compare(
        Command(f"doclint, {MODULES} modules", [bench.doclint], project, (1,)),
        Command("sphinx-build -n -b dummy",
                ["sphinx-build", "-nqE", "-b", "dummy", project / "docs", "out"],
                exit_codes=(0,), rounds=1))
    bench.judge("dead references found", error_count(ours), at_least=MODULES)
    bench.judge("sphinx-build / doclint", sphinx.seconds / ours.seconds, at_least=200)
    bench.judge("doclint's peak memory, MB", ours.peak_mb, at_most=100)
