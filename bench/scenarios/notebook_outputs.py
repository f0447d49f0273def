"""A notebook with 100 MB of outputs, beside a tenth of them and beside a JSON parser."""

import json
import sys

from harness import Bench, Command

OUTPUT_BYTES = 100_000_000
CELLS = 200


def notebook(output_bytes: int, link: str) -> str:
    """Half of the outputs are pictures, and half are the lines of a log."""
    share = output_bytes // CELLS // 2
    line = 'step 1: "loss" is 0.25, and the rate of learning is still 0.001 as before\n'
    outputs = [{"output_type": "display_data", "data": {"image/png": "AAAA" * (share // 4)}},
               {"output_type": "stream", "text": [line] * (share // len(line))}]
    cells: list[dict[str, object]] = []
    for part in range(CELLS):
        cells.append({"cell_type": "markdown", "source": [f"# Part {part}\n", f"[Back]({link})"]})
        cells.append({"cell_type": "code", "source": ["train()"], "outputs": outputs})
    return json.dumps({"cells": cells, "nbformat": 4}, indent=1)


def run(bench: Bench) -> None:
    bench.write(".", {"small.ipynb": notebook(OUTPUT_BYTES // 10, "#Part-0"),
                      "large.ipynb": notebook(OUTPUT_BYTES, "#Part-0"),
                      "dead.ipynb": notebook(OUTPUT_BYTES, "#Lost")})
    small, large, _, parser = bench.compare(
        Command("a tenth of the outputs", [bench.doclint, "small.ipynb"], exit_codes=(0,)),
        Command("all outputs", [bench.doclint, "large.ipynb"], exit_codes=(0,)),
        Command("the same with dead links", [bench.doclint, "dead.ipynb"], exit_codes=(1,)),
        Command("Python's json.load", [sys.executable, "-c",
                                       "import json; json.load(open('large.ipynb'))"], rounds=3))
    size_mb = (bench.work / "large.ipynb").stat().st_size / 2**20
    bench.judge("ten times the outputs", large.seconds / small.seconds, at_most=12)
    bench.judge("time, against json.load", large.seconds / parser.seconds, at_most=1)
    bench.judge("memory, against the file's size", large.peak_mb / size_mb, at_most=1.3)
