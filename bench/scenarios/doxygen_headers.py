"""A library's headers, checked by doclint and by Doxygen's own warnings."""

from harness import Bench, Command, error_count

HEADERS = 200
METHODS = 25
# Doxygen's fastest way to its warnings: it must write one format, and XML is the cheapest.
DOXYFILE = """INPUT = include
GENERATE_HTML = NO
GENERATE_LATEX = NO
GENERATE_XML = YES
XML_PROGRAMLISTING = NO
HAVE_DOT = NO
QUIET = YES
"""


def header(number: int) -> str:
    other = f"Stage{(number + 1) % HEADERS}"
    methods = "".join(f"""
  /** \\brief Passes a frame to the next stage, unless the queue is full.
   *
   * It waits as \\ref {other}::step{at} does; see the [manual](https://example.org/{at}).
   * \\param[in] frame the bytes to pass on
   * \\return the number of frames that now wait
   */
  int step{at}(const char* frame) {{ return waiting_ += frame != nullptr ? {at} : 0; }}
""" for at in range(METHODS))
    return (f"/** \\file */\nnamespace flow {{\n/// Feeds \\ref {other}, not \\ref Lost{number}.\n"
            f"class Stage{number} {{\n  int waiting_;\npublic:{methods}}};\n}}\n")


def run(bench: Bench) -> None:
    files = {f"include/stage{number}.h": header(number) for number in range(HEADERS)}
    # Doxygen gets a copy, so that doclint has no XML at hand, as in a commit hook.
    library, copy = (bench.write(name, files | {"Doxyfile": DOXYFILE}) for name in ("own", "copy"))
    ours, doxygen = bench.compare(
        Command(f"doclint, {HEADERS} headers", [bench.doclint, "include"], library, (1,)),
        Command("doxygen, XML only", ["doxygen"], copy, (0,), rounds=3))
    bench.judge("dead references found", error_count(ours), at_least=HEADERS)
    bench.judge("doxygen / doclint", doxygen.seconds / ours.seconds, at_least=20)
