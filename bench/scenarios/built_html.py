"""Debian's rust-doc with anchors, beside reading its pages with cat, and beside lychee."""

import shutil

from harness import Bench, Command, debian_package

CAT = "find . -name '*.html' -print0 | xargs -0 -P\"$(nproc)\" -n256 cat >/dev/null"
LYCHEE = ("--offline --include-fragments --no-progress --no-ignore --hidden "
          "--extensions html,htm --index-files index.html --root-dir").split()


def run(bench: Bench) -> None:
    site = debian_package("rust-doc") / "usr/share/doc/rust-doc/html"
    commands = [Command("doclint", [bench.doclint, "."], site),
                Command("cat", ["sh", "-c", CAT], site, exit_codes=(0,))]
    if lychee := shutil.which("lychee"):
        commands.append(Command("lychee --offline", [lychee, *LYCHEE, site, site],
                                exit_codes=(0, 2), rounds=1))
    doclint, cat, *peers = bench.compare(*commands)
    bench.judge("doclint / cat", doclint.seconds / cat.seconds, at_most=1.5)
    bench.judge("doclint's peak memory, MB", doclint.peak_mb, at_most=100)
    for peer in peers:
        bench.judge("lychee / doclint", peer.seconds / doclint.seconds)
