#include "doclint/engine/tracing.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"

#include <algorithm>
#include <array>

namespace doclint {
namespace {

/// Space-separated names, one of which marks a generator's output, and one its sources.
struct GeneratorMarks {
  std::string_view output;
  std::string_view sources;
};

constexpr std::array<GeneratorMarks, 6> generator_marks{{
    {"objects.inv .buildinfo",
     "conf.py source/conf.py docs/conf.py doc/conf.py docs/source/conf.py"},
    {"doxygen.css index.xml", "Doxyfile Doxyfile.in docs/Doxyfile doc/Doxyfile"},
    {"static.files crates.js", "Cargo.toml"},
    {"print.html", "book.toml"},
    {"sitemap.xml.gz", "mkdocs.yml"},
    {"feed.xml sitemap.xml", "_config.yml"},
}};

const Entry* first_of(const Entry& directory, std::string_view names) {
  for (const std::string_view name : split(names, ' ')) {
    if (const Entry* entry = directory.find(name)) {
      return entry;
    }
  }
  return nullptr;
}

const Entry* sources_near(const Entry& output, const GeneratorMarks& marks) {
  constexpr int most_steps_up = 4;
  const Entry* above = output.parent();
  for (int step = 0; step < most_steps_up && above != nullptr; ++step, above = above->parent()) {
    if (const Entry* configuration = first_of(*above, marks.sources)) {
      // A Doxyfile is often a level below the code that it documents.
      return configuration->name() == "conf.py" ? configuration->parent() : above;
    }
    if (above->child(".git") != nullptr) {
      break;
    }
  }
  return nullptr;
}

} // namespace

void suggest_source(Run& run, const std::vector<Finding>& findings) {
  const auto built = std::ranges::find_if(findings, is_built, &Finding::format);
  if (built == findings.end()) {
    return;
  }
  for (const Entry* output = run.tree().find(parent_of(built->location.path)); output != nullptr;
       output = output->parent()) {
    for (const GeneratorMarks& marks : generator_marks) {
      const Entry* sources =
          first_of(*output, marks.output) != nullptr ? sources_near(*output, marks) : nullptr;
      if (sources != nullptr) {
        run.remark("Add --source " + run.shown(sources->path()) + " to see the lines to edit.");
        return;
      }
    }
  }
}

} // namespace doclint
