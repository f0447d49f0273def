"""A site built by Sphinx, clean and with dead links, with and without --source."""

import random
import subprocess

from harness import Bench, Command

PAGES = 40
WORDS = "frame queue buffer reads writes each before after the a socket until closed full".split()


def build_site(bench: Bench, name: str, dead_links_a_page: int) -> None:
    dice = random.Random(1)
    files = {"index.rst": "Manual\n======\n\n.. toctree::\n   :glob:\n\n   page*\n",
             "conf.py": "html_copy_source = False\n"}
    for page in range(PAGES):
        paragraphs = [" ".join(dice.choices(WORDS, k=40)) + f" :doc:`page{dice.randrange(PAGES)}`."
                      for _ in range(40)]
        for at in dice.sample(range(40), dead_links_a_page):
            paragraphs[at] += f" See `more <gone-{dice.randrange(4)}.html>`__."
        files[f"page{page}.rst"] = f"Page {page}\n========\n\n" + "\n\n".join(paragraphs) + "\n"
    docs = bench.write(f"{name}/docs", files)
    subprocess.run(["sphinx-build", "-q", docs, docs.parent / "site"], check=True)


def run(bench: Bench) -> None:
    # Equal work still differs by a few hundredths between two sets of runs.
    for name, dead_links, bar in (("clean", 0, 1.1), ("broken", 3, 2.0)):
        build_site(bench, name, dead_links)
        directory = bench.work / name
        codes = (1 if dead_links else 0,)
        plain, traced = bench.compare(
            Command(f"{name} site", [bench.doclint, "site"], directory, codes, rounds=101),
            Command(f"{name} site, --source", [bench.doclint, "site", "--source", "docs"],
                    directory, codes, rounds=101))
        bench.judge("with --source / without", traced.seconds / plain.seconds, at_most=bar)
        if dead_links:
            bench.judge("links traced", traced.output.count(".rst:"), at_least=PAGES * dead_links)
