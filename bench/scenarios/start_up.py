"""An offline run on one small file, beside the same run with libcurl loaded as if linked."""

from harness import Bench, Command


def run(bench: Bench) -> None:
    bench.write(".", {"README.md": "# Title\n\nSee [above](#title).\n"})
    lazy, eager = bench.compare(*(
        Command(label, ["env", f"LD_PRELOAD={preloaded}", bench.doclint, "README.md"],
                exit_codes=(0,), rounds=201)
        for label, preloaded in (("one file", ""), ("with libcurl loaded", "libcurl.so.4"))))
    bench.judge("with libcurl / without", eager.seconds / lazy.seconds, at_least=1)
