"""A run against a baseline of 50,000 entries, beside the same run without one."""

from harness import Bench, Command, error_count


def run(bench: Bench) -> None:
    bench.write("docs", {
        f"page-{page}.md": "".join(f"See [part {link}](old/part-{page}-{link}.md).\n\n"
                                   for link in range(50))
        for page in range(1000)})
    with_baseline = ["docs", "--baseline", "known.json"]
    stored = bench.work / "known.json"
    plain, made, checked = bench.compare(
        Command("without a baseline", [bench.doclint, "docs"]),
        Command("making it", [bench.doclint, *with_baseline, "--update-baseline"],
                exit_codes=(0,), before=lambda: stored.unlink(missing_ok=True)),
        Command("against it", [bench.doclint, *with_baseline], exit_codes=(0,)))
    bench.judge("findings", error_count(plain), at_least=50_000)
    bench.judge("against it / without", checked.seconds / plain.seconds, at_most=1.5)
    bench.judge("against it / making it", checked.seconds / made.seconds, at_most=1.5)
