#include "projects.h"

#include "doclint/engine/lint.h"
#include "doclint/fs/overlay.h"

#include <mutex>

namespace doclint::testing {
namespace {

/// How each link of these files ends: "file key", "dead", or the reason of its doubt.
Lines endings_beside_package(Project::Files documentation) {
  Overlay files;
  files.put("/p/pyproject.toml", "");
  files.put("/p/pkg/__init__.py", "from .net import Socket as Plug, spare\n");
  files.put("/p/pkg/net.py", "class Socket:\n    def open(self): 'Opens.'\ndef spare(): pass\n");
  for (const auto& [path, text] : documentation) {
    files.put("/p/" + std::string(path), std::string(text));
  }
  Lines endings;
  std::mutex mutex;
  Progress progress(false);
  lint({.working_directory = "/p", .checkout = "/p"}, FileTree(files), progress,
       [&](const CheckedFile& file) {
         const std::lock_guard lock(mutex);
         for (const ResolvedLink& link : file.links) {
           const Resolution& resolution = link.resolution.value();
           if (const Target* target = resolution.target()) {
             endings.push_back(target->file + ' ' + target->key);
           } else {
             endings.emplace_back(resolution.is_dead() ? "dead"
                                                       : text_of(resolution.doubt()->reason).id);
           }
         }
       });
  return endings;
}

TEST(PythonResolutions, ARoleLeadsToTheDefinitionBehindAnImport) {
  EXPECT_THAT(
      endings_beside_package(
          {{"docs/conf.py", autodoc_conf},
           {"docs/index.rst", ".. autoclass:: pkg.Plug\n   :members:\n\n.. function:: by_hand\n\n"
                              ":meth:`.open` :func:`by_hand` :func:`pkg.spare` :class:`int`\n"}}),
      ::testing::UnorderedElementsAre(
          "/p/pkg/net.py pkg.net.Socket", "/p/pkg/net.py pkg.net.Socket.open",
          "/p/docs/index.rst by_hand", "undocumented", "other-package"));
}

TEST(PythonResolutions, MkdocstringsLinksTheMembersThatABlockShows) {
  const auto endings_with = [](const std::string& block) {
    return endings_beside_package({{"mkdocs.yml", "site_name: a\nplugins: [mkdocstrings]\n"},
                                   {"docs/index.md", "[a][pkg.net.Socket.open]\n\n" + block}});
  };
  using ::testing::Contains;
  EXPECT_THAT(endings_with("::: pkg.Plug\n"), Contains("/p/pkg/net.py pkg.net.Socket.open"));
  for (const char* block :
       {"::: pkg.Plug\n    options:\n      members: false\n",
        "::: pkg.Plug\n    options:\n      members: [close]\n",
        "::: pkg.Plug\n    options:\n      filters: ['!^op']\n", "```\n::: pkg.Plug\n```\n"}) {
    EXPECT_THAT(endings_with(block), Contains("undocumented")) << block;
  }
}

TEST(PythonResolutions, MkdocstringsFollowsOnlyImportsThatAreExportedOrShown) {
  const auto endings_with = [](const std::string& block, std::string_view api) {
    return endings_beside_package({{"mkdocs.yml", "site_name: a\nplugins: [mkdocstrings]\n"},
                                   {"pkg/api.py", "from .net import Socket\n" + std::string(api)},
                                   {"docs/index.md", "[a][pkg.api.Socket.open]\n\n" + block}});
  };
  const auto holds = ::testing::Contains("/p/pkg/net.py pkg.net.Socket.open");
  EXPECT_THAT(endings_with("::: pkg.net.Socket\n", ""), ::testing::Contains("undocumented"));
  EXPECT_THAT(endings_with("::: pkg.net.Socket\n", "__all__ = ['Socket']\n"), holds);
  EXPECT_THAT(endings_with("::: pkg.api.Socket\n", ""), holds);
}

} // namespace
} // namespace doclint::testing
