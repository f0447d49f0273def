"""A 200 MB page, and markup that is never closed, each beside a tenth of it."""

from harness import Bench, Command

UNCLOSED = {"brackets": "[a ", "backticks": "`a ", "tags": "<a "}
LINE_STARTS = {"a.md": "", "a.rst": "", "a.html": "", "a.rs": "/// ", "a.h": "/// "}


def compare_sizes(bench: Bench, label: str, name: str, texts: list[str]) -> None:
    once, tenfold = bench.compare(*(
        Command(f"{label}, {len(text)} bytes", [bench.doclint, name],
                bench.write(str(len(text)), {name: text}), rounds=15)
        for text in texts))
    bench.judge("ten times the size", tenfold.seconds / once.seconds, at_most=12)


def page_of(size: int) -> str:
    return "".join(f'<h2 id="p{part:07}">Part</h2><p>{"word " * 9}<a href="#p{part // 2:07}">a</a>'
                   "</p>\n" for part in range(size // 105))


def run(bench: Bench) -> None:
    compare_sizes(bench, "a page", "a.html", [page_of(20_000_000), page_of(200_000_000)])
    for name, start in LINE_STARTS.items():
        for kind, unit in UNCLOSED.items():
            compare_sizes(bench, f"{name}, unclosed {kind}", name,
                          [start + unit * count + "\n" for count in (20_000, 200_000)])
