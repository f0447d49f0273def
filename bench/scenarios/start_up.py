"""The binary of scripts/package on one small file, beside /bin/true."""

import subprocess
import tarfile

from harness import REPOSITORY, Bench, Command


def run(bench: Bench) -> None:
    subprocess.run([REPOSITORY / "scripts/package", bench.work], capture_output=True, check=True)
    with tarfile.open(next(bench.work.glob("*.tar.gz"))) as tarball:
        tarball.extractall(bench.work)
    project = bench.write("project", {"README.md": "# Title\n\nSee [above](#title).\n"})
    programs = {"packaged": next(bench.work.glob("*/bin/doclint")),
                "with shared libraries": bench.doclint, "/bin/true": "/bin/true"}
    packaged, shared, true = bench.compare(*(
        Command(label, [str(program), "README.md"], project, exit_codes=(0,), rounds=501)
        for label, program in programs.items()))
    bench.judge("packaged / true", packaged.seconds / true.seconds, at_most=2.5)
    bench.judge("with shared libraries / true", shared.seconds / true.seconds)
