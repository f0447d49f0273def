#include "doclint/engine/lint.h"
#include "doclint/fs/overlay.h"
#include "support/project.h"

#include <gmock/gmock.h>

#include <set>

namespace doclint::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsSupersetOf;

Lines check(const FileSystem& files, const std::string& top, FileObserver observer = {}) {
  const Settings settings{.working_directory = top, .checkout = top};
  Progress progress(false);
  Lines lines;
  for (const Finding& f : lint(settings, FileTree(files), progress, std::move(observer)).findings) {
    lines.push_back(f.location.path.substr(top.size() + 1) + ' ' + std::string(f.rule) + ' ' +
                    f.target);
  }
  return lines;
}

/// A project of every renderer, in a directory that no disk has.
class InMemory : public ::testing::Test {
protected:
  InMemory() {
    for (const auto& [name, text] :
         Project::Files{{".git/HEAD", ""},
                        {".gitignore", "scratch.md\n"},
                        {"scratch.md", "[x](ignored.md)\n"},
                        {"README.md", "# Use\n[a](#use) [b](gone.md)\n"},
                        {"Cargo.toml", "[package]\nname = \"a\"\nedition = \"2021\"\n"},
                        {"src/lib.rs", "//! [`Kettle`] [`Gone`]\npub struct Kettle;\n"},
                        {"Doxyfile", "INPUT = pot.h\n"},
                        {"pot.h", "/// \\ref Pot, \\ref Gone\nstruct Pot {};\n"},
                        {"docs/conf.py", ""},
                        {"docs/index.rst", "T\n=\n\n:ref:`part` :ref:`gone`\n"},
                        {"docs/more.rst", ".. _part:\n\nPart\n====\n"},
                        {"site/index.html", "<p id=up><a href=#up>a</a> <a href=#gone>b</a>\n"}}) {
      files.put(top + '/' + std::string(name), std::string(text));
    }
  }

  const std::string top = "/in/memory/only";
  Overlay files;
};

TEST_F(InMemory, AWholeCheckNeedsNoDisk) {
  EXPECT_THAT(check(files, top),
              ElementsAre("README.md dead-link gone.md", "docs/index.rst unresolved-ref gone",
                          "pot.h unresolved-ref Gone", "site/index.html dead-anchor #gone",
                          "src/lib.rs unresolved-ref `Gone`"));
}

TEST_F(InMemory, ALinkThatHoldsKeepsItsTarget) {
  std::mutex mutex;
  std::set<std::string> targets;
  check(files, top, [&](const CheckedFile& file) {
    const std::lock_guard lock(mutex);
    for (const ResolvedLink& link : file.links) {
      if (const Target* target = link.resolution ? link.resolution->target() : nullptr) {
        targets.insert(target->file + ' ' + target->key);
      }
    }
  });
  EXPECT_THAT(targets, IsSupersetOf({top + "/README.md use", top + "/docs/more.rst part",
                                     top + "/site/index.html up", top + "/pot.h Pot",
                                     top + "/src/lib.rs a::Kettle"}));
}

TEST(Overlay, StandsInForAFileOnDiskAndAddsOthers) {
  const Project project{{"a.md", "[x](b.md#new) [y](b.md#old) [z](more/c.md)\n"},
                        {"b.md", "# Old\n"}};
  Overlay files(&disk());
  files.put(project.path("b.md"), "# New\n");
  files.put(project.path("more/c.md"), "");
  const std::string a = project.path("a.md");
  EXPECT_THAT(check(files, a.substr(0, a.rfind('/'))), ElementsAre("a.md dead-anchor b.md#old"));
}

} // namespace
} // namespace doclint::testing
