"""A site in which every link is dead, with hints, tracing and all reports, at two sizes."""

from harness import Bench, Command, error_count

LINKS_A_PAGE = 20
REPORTS = "json github gitlab sarif junit markdown html".split()


def site_of(pages: int) -> dict[str, str]:
    files = {"site/index.html": ""}
    for page in range(pages):
        targets = [f"chapter-{(page + link) % pages}x" for link in range(LINKS_A_PAGE)]
        files[f"docs/chapter-{page}.md"] = "".join(f"See [it]({to}.md).\n\n" for to in targets)
        files[f"site/chapter-{page}.html"] = "".join(f'<p>See <a href="{to}.html">it</a>.</p>\n'
                                                     for to in targets)
    return files


def run(bench: Bench) -> None:
    reports = [f"--report={name}=report.{name}" for name in REPORTS]
    once, tenfold = bench.compare(*(
        Command(f"{pages} pages", [bench.doclint, "site", "--source", "docs", *reports],
                bench.write(str(pages), site_of(pages)), exit_codes=(1,), rounds=5)
        for pages in (300, 3000)))
    bench.judge("dead links", error_count(tenfold), at_least=3000 * LINKS_A_PAGE)
    bench.judge("traced", tenfold.output.count("\n  seen in:"), at_least=3000 * LINKS_A_PAGE)
    bench.judge("ten times the pages", tenfold.seconds / once.seconds, at_most=12)
