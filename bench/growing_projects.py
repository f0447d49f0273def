"""Projects in which two things grow together, so that work on each for every other shows.

Each function gives the files of a project of a size, which has at least one dead link.
"""

from collections.abc import Callable

Files = dict[str, str]
PACKAGE = '[package]\nname = "{}"\nversion = "0.1.0"\nedition = "2021"\n'
DEAD_LINK = "[x](gone.md)\n"


def sphinx_projects(size: int) -> Files:
    page = "Title\n=====\n\nSee :ref:`gone`.\n\n.. image:: gone.png\n"
    project = {"docs/conf.py": "extensions = ['sphinx.ext.autodoc']\n", "docs/index.rst": page}
    for at in range(10):
        project |= {f"docs/page{at}.rst": page, f"src/module{at}.py": "def run(): pass\n"}
    return {".git/HEAD": ""} | {f"project{at}/{name}": text
                                for at in range(size) for name, text in project.items()}


def substitutions(count: int) -> str:
    return "".join(f".. |word{at}| replace:: text\n.. _site{at}: https://example.org/{at}\n"
                   for at in range(count))


def epilog_and_pages(size: int) -> Files:
    page = "Title\n=====\n\n|word1| site1_ :ref:`gone`\n"
    return ({"conf.py": f'rst_epilog = """\n{substitutions(size)}"""\n'}
            | {f"page{at}.rst": page for at in range(size)})


def include_and_pages(size: int) -> Files:
    page = "Title\n=====\n\n|word1| site1_ :ref:`gone`\n\n.. include:: shared.txt\n"
    return ({"conf.py": "", "shared.txt": substitutions(size)}
            | {f"page{at}.rst": page for at in range(size)})


def workspace_crates(size: int) -> Files:
    members = "".join(f'crate{at} = {{ path = "crate{at}" }}\n' for at in range(size))
    manifest = f'[workspace]\nmembers = ["crate*"]\n[workspace.dependencies]\n{members}'
    files = {"Cargo.toml": manifest}
    for at in range(size):
        files[f"crate{at}/Cargo.toml"] = (PACKAGE.format(f"crate{at}")
                                          + "[dependencies]\ncrate0.workspace = true\n")
        files[f"crate{at}/src/lib.rs"] = "//! [`Gone`]\n"
    return files


def rust_binaries(size: int) -> Files:
    return {"Cargo.toml": PACKAGE.format("tools")} | {
        f"src/bin/tool{at}.rs": "//! [`Gone`]\nfn main() {}\n" for at in range(size)}


def snippet_markers(size: int) -> Files:
    return {"Doxyfile": "INPUT = manual.h\nEXAMPLE_PATH = .\n",
            "sample.cpp": "".join(f"// [part{at}]\nint n{at};\n// [part{at}]\n"
                                  for at in range(size)),
            "manual.h": "/// \\file\n\n" + "".join(
                f"/// \\snippet sample.cpp part{at}\n/// \\snippet sample.cpp lost{at}\n"
                f"int f{at}();\n" for at in range(size))}


def folders(size: int) -> Files:
    return {f"folder{at}/a.md": DEAD_LINK for at in range(size)}


def ignore_patterns(size: int) -> Files:
    return folders(size) | {".gitignore": "".join(f"**/out{at}/*.tmp\n" for at in range(size))}


def overrides(size: int) -> Files:
    return folders(size) | {"doclint.toml": "".join(
        f'[[override]]\npaths = ["folder{at}/*.md"]\nstrict = true\n' for at in range(size))}


def url_mappings(size: int) -> Files:
    mappings = ", ".join(f'"https://example.org/{at}/=folder{at}"' for at in range(size))
    return {"doclint.toml": f"map-url = [{mappings}]\n"} | {
        f"folder{at}/a.md": f"[x](https://example.org/{at}/gone.md)\n" for at in range(size)}


SHAPES: dict[str, tuple[Callable[[int], Files], int]] = {
    "Sphinx projects": (sphinx_projects, 20),
    "an epilog and its pages": (epilog_and_pages, 200),
    "an include and its pages": (include_and_pages, 200),
    "crates of a workspace": (workspace_crates, 200),
    "Rust binaries": (rust_binaries, 200),
    "snippet markers": (snippet_markers, 1000),
    "ignore patterns": (ignore_patterns, 400),
    "overrides": (overrides, 400),
    "URL mappings": (url_mappings, 400),
}
