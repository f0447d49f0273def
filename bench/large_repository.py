"""A generated C++ library with its manual: 4,000 headers, a Doxyfile, and 500 pages."""

HEADERS, PAGES, NOTES = 4000, 400, 100


def header(number: int) -> str:
    """About 8 kB, of which a fifth is documentation."""
    body = "".join(f"    total += scale_{step}(values[{step}], offset) * weights[{step}];\n"
                   for step in range(14))
    members = "".join(
        f"  //! \\brief Adds the values of stage {member}, as \\ref Unit{number // 2} does.\n"
        "  //! \\param values the inputs, of which each is read once\n"
        "  template <class Values>\n"
        f"  long stage_{member}(const Values& values, int offset) const {{\n"
        f"    long total = 0;\n{body}    return total;\n  }}\n\n"
        for member in range(7))
    return ("// A part of the library.\n#pragma once\n\nnamespace library {\n\n"
            f"/// A unit of work.\nstruct Unit{number} {{\n{members}}};\n\n}}\n")


def page(number: int) -> str:
    prose = "The units are combined in the order in which they were added. " * 6
    sections = "".join(
        f".. _part-{number}-{part}:\n\nPart {part}\n-------\n\n{prose}\n"
        f"See :ref:`part-{(number + 1) % PAGES}-{part}` and :doc:`page{number // 2}`.\n\n"
        for part in range(8))
    return f"Page {number}\n==========\n\n{sections}"


def files() -> dict[str, str]:
    """Every link holds."""
    return {
        "Doxyfile": "INPUT = include\nRECURSIVE = YES\nEXTRACT_ALL = YES\n",
        "docs/conf.py": 'project = "library"\n',
        "docs/index.rst": "Manual\n======\n\n.. toctree::\n   :glob:\n\n   page*\n",
        **{f"include/part{n // 25}/unit{n}.h": header(n) for n in range(HEADERS)},
        **{f"docs/page{n}.rst": page(n) for n in range(PAGES)},
        **{f"notes/note{n}.md": f"# Note {n}\n\nSee [the last](note{n // 2}.md#note-{n // 2}).\n"
           for n in range(NOTES)},
    }
