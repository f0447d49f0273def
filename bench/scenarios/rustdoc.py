"""Debian's crates that need no dependency, beside rustdoc with their default features."""

import shutil
import tomllib
from pathlib import Path

from harness import Bench, Command, debian_package

CRATES = ["bytes", "regex-syntax", "ttf-parser"]


def default_features(features: dict[str, list[str]]) -> list[str]:
    enabled = ["default"]
    for feature in enabled:
        enabled += [implied for implied in features.get(feature, []) if implied not in enabled]
    return enabled


def rustdoc_words(crate: Path, output: Path) -> list[str | Path]:
    manifest = tomllib.loads((crate / "Cargo.toml").read_text("utf-8"))
    return ["rustdoc", "src/lib.rs", "--crate-type=lib", "--cap-lints=warn", "-o", output,
            f"--edition={manifest['package'].get('edition', 2015)}",
            *(f'--cfg=feature="{name}"' for name in default_features(manifest["features"]))]


def run(bench: Bench) -> None:
    for name in CRATES:
        [unpacked] = debian_package(f"librust-{name}-dev").glob("usr/share/cargo/registry/*")
        # Where it is unpacked, doclint would look around this checkout as the crate's repository.
        crate = Path(shutil.copytree(unpacked, bench.work / unpacked.name))
        doclint, rustdoc = bench.compare(
            Command(f"doclint, {crate.name}", [bench.doclint, "."], crate, rounds=51),
            Command("rustdoc", rustdoc_words(crate, bench.work / name), crate, (0,), rounds=5))
        bench.judge("rustdoc / doclint", rustdoc.seconds / doclint.seconds, at_least=40)
