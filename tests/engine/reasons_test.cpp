#include "support/project.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace doclint::testing {
namespace {

/// The project must have one unjudged link, with this reason.
void expect_reason(const std::string& id, Project::Files files) {
  const nlohmann::json report = nlohmann::json::parse(Project(files).run({"--format=json"}).out);
  EXPECT_EQ(report["summary"]["unjudged_by_reason"], nlohmann::json({{id, 1}})) << id;
}

// The reasons of a project's own URLs are tested in tests/links.
TEST(Reasons, EachCauseGivesItsOwnId) {
  expect_reason("placeholder", {{"conf.py", ""}, {"index.rst", ":doc:`{{ name }}`\n"}});
  expect_reason("template", {{"conf.py", "exclude_patterns = ['part.rst']\n"},
                             {"index.rst", "Text.\n"},
                             {"part.rst", "elsewhere_\n"}});
  expect_reason("unused-definition", {{"a.md", "[a]: gone.md\n"}});
  expect_reason("unpublished", {{"Cargo.toml", "[package]\nname = \"a\"\nedition = \"2021\"\n"},
                                {"src/lib.rs", "/// [`Gone`]\nfn hidden() {}\n"}});
  expect_reason("unpublished",
                {{"Doxyfile", "INPUT = b.h\n"}, {"b.h", ""}, {"a.h", "/// \\ref Well\nint a;\n"}});
  expect_reason("waived",
                {{"conf.py", "suppress_warnings = ['ref.doc']\n"}, {"index.rst", ":doc:`gone`\n"}});
  expect_reason("unknown-root", {{"conf.py", ""}, {"index.rst", "`a </gone.html>`_\n"}});
  expect_reason("outside-site", {{"conf.py", ""}, {"index.rst", "`a <../../other/a.html>`_\n"}});
  expect_reason("unknown-route", {{"Doxyfile", "INPUT = .\nSHORT_NAMES = YES\n"},
                                  {"a.h", "/// [a](md_intro.html)\nint a;\n"}});
  expect_reason("unknown-page",
                {{"conf.py", "extensions = ['breathe']\n"},
                 {"index.rst", "Text.\n"},
                 {"a.h", "/// \\rst\n/// .. image:: a.png\n/// \\endrst\nint a;\n"}});
  expect_reason("no-project", {{"a.rst", ":doc:`other`\n"}});
  expect_reason("computed-setting",
                {{"conf.py", "rst_epilog = load()\n"}, {"index.rst", "|name|\n"}});
  expect_reason("rival-settings", {{"Doxyfile", "INPUT = a.h\n"},
                                   {"Doxyfile.all", "INPUT = a.h b.h\n"},
                                   {"a.h", "/// \\ref Well\nint a;\n"},
                                   {"b.h", "/// A well.\nstruct Well {};\n"}});
  expect_reason("build-output",
                {{"conf.py", "shutil.copy(a, b)\n"}, {"index.rst", ":doc:`made`\n"}});
  expect_reason("submodule", {{".gitmodules", "[submodule \"lib\"]\npath = lib\n"},
                              {"a.md", "[a](lib/a.md)\n"}});
  expect_reason("extension",
                {{"conf.py", "extensions = ['homemade']\n"}, {"index.rst", ":ref:`label`\n"}});
  expect_reason("unread-text", {{"Doxyfile", "INPUT = .\n"},
                                {"b.py", "class Well: pass\n"},
                                {"a.h", "/// \\ref Well\nint a;\n"}});
  expect_reason("generated-id", {{"conf.py", ""}, {"index.rst", "`a <index.html#id3>`_\n"}});
  expect_reason("page-script",
                {{"a.html", "<a href=old.html#part>a</a>"},
                 {"old.html", "<meta http-equiv=refresh content=\"0; url=a.html\"><script>location "
                              "= \"a.html\" + moved[location.hash]; moved = {part: 1}</script>"}});
  expect_reason("redirect", {{"book.toml", "[output.html.redirect]\n\"/old.html\" = \"a.html\"\n"},
                             {"src/SUMMARY.md", "[A](a.md)\n"},
                             {"src/a.md", "[a](old.md)\n"}});
  expect_reason("remote-inventory", {{"Doxyfile", "INPUT = .\nTAGFILES = other.tag\n"},
                                     {"a.h", "/// \\ref Well\nint a;\n"}});
  expect_reason("api-name", {{"conf.py", ""}, {"index.rst", ":js:func:`cool`\n"}});
  expect_reason("type-member", {{"Cargo.toml", "[package]\nname = \"a\"\nedition = \"2021\"\n"},
                                {"src/lib.rs", "/// [`A::len`]\npub type A = (u8, u8);\n"}});
  expect_reason("base-class", {{"Doxyfile", "INPUT = .\n"},
                               {"a.h", "/// \\ref Pump::halt\nstruct Pump : Machine {};\n"}});
  expect_reason("macro", {{"Cargo.toml", "[package]\nname = \"a\"\nedition = \"2021\"\n"},
                          {"src/lib.rs", "//! [`Made`]\nother::make!(Made);\n"}});
  expect_reason("conditional",
                {{"Doxyfile", "INPUT = .\n"}, {"a.h", "/// \\image latex gone.eps\nint a;\n"}});
  expect_reason("undocumented", {{"Doxyfile", "INPUT = .\n"},
                                 {"a.h", "/// \\ref Well\nstruct Pump {};\nstruct Well {};\n"}});
  expect_reason("maybe-prose",
                {{"Doxyfile", "INPUT = .\n"}, {"a.h", "/// Calls ::launch.\nstruct Pump {};\n"}});
  expect_reason("other-package", {{"conf.py", ""}, {"index.rst", ":py:func:`os.getcwd`\n"}});
  expect_reason("dynamic-name",
                {{"conf.py", "extensions = ['sphinx.ext.autodoc']\nsys.path.insert(0, '.')\n"},
                 {"index.rst", ".. autofunction:: kiln.fire\n"},
                 {"kiln/__init__.py", "def __getattr__(name):\n    return load(name)\n"}});
  expect_reason("no-source",
                {{"conf.py", "extensions = ['breathe']\nbreathe_projects = {'a': 'xml'}\n"},
                 {"index.rst", ".. doxygenclass:: Pump\n"},
                 {"Doxyfile", "INPUT = include\nGENERATE_XML = YES\n"},
                 {"include/notes.rtf", ""}});
}

} // namespace
} // namespace doclint::testing
