"""Each format at ten times the size, as more files and as one larger file, and other shapes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from growing_projects import SHAPES
from harness import Bench, Command

FILES = 40
UNITS = 100


@dataclass
class Sample:
    """A file is `frame` around many units. Each has a good link, and one that needs a hint."""

    extension: str
    unit: Callable[[str], str]
    frame: str = "{}"
    others: Callable[[list[str]], Mapping[str, str]] = lambda _: {}


SAMPLES = {
    "HTML": Sample("html", lambda name: (
        f'<h2 id="{name}">Part</h2><p><a href="#{name}">a</a> <a href="#{name}x">b</a>\n')),
    "Markdown": Sample("md", lambda name: f"## {name}\n\nSee [a](#{name}), [b](#{name}x).\n\n"),
    "RST": Sample(
        "rst",
        lambda name: f".. _{name}:\n\nPart\n----\n\nSee :ref:`{name}`, :ref:`{name}x`.\n\n",
        ":orphan:\n\n{}", lambda _: {"conf.py": "", "index.rst": "Manual\n======\n"}),
    "Rust": Sample(
        "rs", lambda name: f"/// See [`{name}`], [`{name}x`].\npub fn {name}() {{}}\n", "{}",
        lambda names: {"Cargo.toml": '[package]\nname = "a"\n[lib]\npath = "lib.rs"\n',
                       "lib.rs": "".join(f"pub mod {name};\n" for name in names)}),
    "C++": Sample(
        "h", lambda name: f"/// See \\ref {name}, \\ref {name}x.\nvoid {name}();\n",
        "/** \\file */\n{}", lambda _: {"Doxyfile": ""}),
    "Doxygen XML": Sample(
        "xml", lambda name: (
            f'<memberdef kind="function" id="a_1{name}"><name>{name}</name><briefdescription><para>'
            f'<ulink url="{name}.html">a</ulink></para></briefdescription></memberdef>\n'),
        '<doxygen><compounddef id="a" kind="file"><sectiondef>{}</sectiondef></compounddef>'
        "</doxygen>",
        lambda names: {"Doxyfile": "", "index.xml": "<doxygenindex>" + "".join(
            f'<compound refid="{name}" kind="file"><name>{name}</name></compound>'
            for name in names) + "</doxygenindex>"}),
}


def tree_of(sample: Sample, files: int, units: int) -> dict[str, str]:
    names = [f"file{number}" for number in range(files)]
    tree = {f"{name}.{sample.extension}":
            sample.frame.format("".join(sample.unit(f"{name}_part{at}") for at in range(units)))
            for name in names}
    return tree | dict(sample.others(names))


def run(bench: Bench) -> None:
    for name, sample in SAMPLES.items():
        for shape, small, large in (("files", (FILES, UNITS), (10 * FILES, UNITS)),
                                    ("one file", (1, FILES * UNITS), (1, 10 * FILES * UNITS))):
            once, tenfold = bench.compare(*(
                Command(f"{name}, {files} x {units} parts", [bench.doclint, "."],
                        bench.write(f"{name}-{files}-{units}", tree_of(sample, files, units)),
                        exit_codes=(1,), rounds=15)
                for files, units in (small, large)))
            bench.judge(f"{name}, ten times as {shape}", tenfold.seconds / once.seconds, at_most=12)
    for name, (files_of, size) in SHAPES.items():
        once, tenfold = bench.compare(*(
            Command(f"{name}, {count}", [bench.doclint],
                    bench.write(f"{name}-{count}", files_of(count)), exit_codes=(1,), rounds=15)
            for count in (size, 10 * size)))
        bench.judge(f"{name}, ten times as many", tenfold.seconds / once.seconds, at_most=12)
