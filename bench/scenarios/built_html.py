"""Debian's rust-doc with anchors, beside reading its pages with cat, and beside lychee."""

import shutil

from harness import Bench, Command, cat_on_all_cores, debian_package

LYCHEE = ("--offline --include-fragments --no-progress --no-ignore --hidden "
          "--extensions html,htm --index-files index.html --root-dir").split()


def run(bench: Bench) -> None:
    site = debian_package("rust-doc") / "usr/share/doc/rust-doc/html"
    commands = [Command("doclint", [bench.doclint, "."], site),
                cat_on_all_cores("-name '*.html'", site)]
    if lychee := shutil.which("lychee"):
        commands.append(Command("lychee --offline", [lychee, *LYCHEE, site, site],
                                exit_codes=(0, 2), rounds=1))
    doclint, cat, *peers = bench.compare(*commands)
    bench.judge("doclint / cat", doclint.seconds / cat.seconds, at_most=0.85)
    bench.judge("doclint's peak memory, MB", doclint.peak_mb, at_most=60)
    for peer in peers:
        bench.judge("lychee / doclint", peer.seconds / doclint.seconds)
