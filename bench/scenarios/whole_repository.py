"""A C++ library with its manual, checked from its sources as the hook does, beside cat."""

import large_repository
from harness import Bench, Command, cat_on_all_cores


def run(bench: Bench) -> None:
    tree = bench.write("tree", large_repository.files())
    doclint, cat = bench.compare(
        Command("doclint", [bench.doclint], tree, exit_codes=(0,), rounds=21),
        cat_on_all_cores("-type f", tree, rounds=21))
    bench.judge("doclint / cat", doclint.seconds / cat.seconds, at_most=2)
