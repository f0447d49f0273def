#pragma once

#include "../documents.h"

namespace doclint::testing {

/// A Sphinx project in `docs` whose Breathe reads `include/a.h`.
class BreatheProject : public Project {
public:
  explicit BreatheProject(std::string_view header, const std::string& doxyfile = {},
                          const std::string& conf_py = {})
      : Project{{"include/a.h", header},
                {"Doxyfile", "INPUT = include\nGENERATE_XML = YES\n" + doxyfile},
                {"docs/conf.py", "extensions = ['breathe']\nbreathe_projects = {'a': '../xml'}\n"
                                 "breathe_default_project = 'a'\n" +
                                     conf_py}} {}

  /// What becomes of the last line of a page: "holds", "unjudged" or the level of its finding,
  /// with the did-you-mean behind that.
  std::string verdict(const std::string& page) const {
    write("docs/index.rst", page + "\n");
    const auto last = std::ranges::count(page, '\n') + 1;
    for (const Reported& finding : report({"docs/index.rst", "--show-unjudged"})) {
      if (finding.line == last && finding.rule == "unjudged-link") {
        return "unjudged";
      }
      if (finding.line == last) {
        return finding.level + (finding.suggestion.empty() ? "" : " " + finding.suggestion);
      }
    }
    return "holds";
  }
};

} // namespace doclint::testing
