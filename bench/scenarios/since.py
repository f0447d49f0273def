"""--since HEAD with one changed file in a large repository, beside a plain run."""

import subprocess
import time

import large_repository
from harness import Bench, Command, error_count

OLD_DEBTS = {"include/debt.h": "/// See \\ref Never.\nint debt;\n",
             "docs/page-debt.rst": "Debt\n====\n\n:ref:`never`\n",
             "notes/debt.md": "[never](never.md)\n"}


def commit(bench: Bench) -> None:
    # Git's index says nothing of a file that is as young as the index.
    time.sleep(0.1)
    subprocess.run("git init -q && git add -A && git -c user.name=B -c user.email=b@example.org "
                   "-c gc.auto=0 commit -qm Start", shell=True, cwd=bench.work / "tree", check=True)


def compare(bench: Bench, case: str, errors: int, at_most: float) -> None:
    tree = bench.work / "tree"
    plain, since = bench.compare(
        Command(f"{case}: plain", [bench.doclint], tree),
        Command(f"{case}: --since HEAD", [bench.doclint, "--since", "HEAD"], tree))
    bench.judge("new errors", error_count(since), at_least=errors, at_most=errors)
    bench.judge("--since / plain", since.seconds / plain.seconds, at_most=at_most)


def run(bench: Bench) -> None:
    bench.write("tree", large_repository.files())
    commit(bench)
    changed = "docs/page7.rst"
    bench.write("tree", {changed: large_repository.page(7) + "One more line.\n"})
    compare(bench, "nothing found", errors=0, at_most=1.2)

    bench.write("tree", OLD_DEBTS)
    commit(bench)
    bench.write("tree", {changed: large_repository.page(7).replace("_part-7-0", "_opening")})
    compare(bench, "old debts, and a renamed label", errors=1, at_most=2.5)
