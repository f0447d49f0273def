#include "changelog_entries.h"

#include "doclint/base/paths.h"

#include <algorithm>

namespace doclint::sphinx {
namespace {

struct EntryDirectory {
  std::string name; ///< its path, or the end of that
  Place place;
};

/// Reads only the header and one key of each tool's table, which TOML and INI spell alike.
void add_entry_directories(const Entry& file, std::vector<EntryDirectory>& found) {
  const std::string text = file.files().try_read_text(file.path()).value_or("");
  bool is_in_table = false;
  for (const std::string_view whole : split(text, '\n')) {
    const std::string_view line = trim(whole.substr(0, whole.find('#')));
    const std::size_t equals = line.find('=');
    if (line.starts_with('[')) {
      is_in_table = is_one_of(line, "[tool.towncrier] [tool.scriv] [scriv]");
      if (is_in_table) {
        found.push_back({line.ends_with("scriv]") ? "/changelog.d" : "/newsfragments",
                         {file.path(), span_within(text, line).begin}});
      }
    } else if (is_in_table && equals != npos &&
               is_one_of(trim(line.substr(0, equals)), "directory fragment_directory")) {
      const std::string value =
          replace_all(replace_all(line.substr(equals + 1), "\"", ""), "'", "");
      found.back().name = join_path(parent_of(file.path()), trim(value));
    }
  }
}

class EntryDirectories {
public:
  explicit EntryDirectories(const Context& /*run*/) {}

  const std::vector<EntryDirectory>& named_in(const Entry& directory) const {
    return named_.get(directory.path(), [&] {
      std::vector<EntryDirectory> found;
      for (const char* name : {"pyproject.toml", "towncrier.toml", "setup.cfg"}) {
        if (const Entry* file = directory.child(name)) {
          add_entry_directories(*file, found);
        }
      }
      return found;
    });
  }

private:
  mutable OnceMap<std::vector<EntryDirectory>> named_;
};

} // namespace

std::optional<Doubt> changelog_entry_doubt(const Context& run, const Entry& file,
                                           const rst::Document& document) {
  const std::string path = file.path();
  for (const Entry* above = file.parent(); above != nullptr; above = above->parent_in_checkout()) {
    for (const auto& [name, place] : run.shared<EntryDirectories>().named_in(*above)) {
      if (contains(path, name + "/")) {
        return Doubt{Reason::page_template, place};
      }
    }
  }
  const std::string_view stem = without_extension(file.name());
  const bool has_title =
      std::ranges::count(document.definitions, rst::Defines::title, &rst::Definition::kind) > 0;
  if (!has_title && contains(stem, '.') && (is_digit(stem.front()) || stem.starts_with('+'))) {
    return Doubt{Reason::page_template, {path}};
  }
  return std::nullopt;
}

} // namespace doclint::sphinx
