#include "inputs.h"

#include "doclint/engine/policy.h"
#include "doclint/files/read.h"
#include "doclint/files/walk.h"
#include "test_data.h"

#include <algorithm>
#include <cstring>
#include <map>

namespace doclint {
namespace {

/// Whether the first element is Doxygen's. A file that cannot be read is an input, to say so.
bool is_doxygen_xml(const Entry& file) {
  std::string start;
  try {
    start = read_start(file.path(), 4096);
  } catch (const FileError&) {
    return true;
  }
  std::size_t at = start.find('<');
  while (at != npos && contains("?!", char_at(start, at + 1))) {
    at = start.find('<', start.compare(at, 4, "<!--") == 0 ? start.find("-->", at) : at + 1);
  }
  return at != npos && is_one_of(std::string_view(start).substr(
                                     at + 1, start.find_first_of(" \t\r\n/>", at) - at - 1),
                                 "doxygen doxygenindex");
}

class Gatherer {
public:
  explicit Gatherer(Run& run) : run_(run) {}

  void add_path(const std::string& path) {
    const Entry* entry = run_.tree().find(path);
    if (entry == nullptr) {
      throw UsageError(run_.shown(path) + " does not exist");
    }
    if (!entry->is_directory()) {
      add_file(*entry, nullptr);
      return;
    }
    // A build directory often holds a .gitignore that ignores all of it.
    if (!add_directory(*entry, IgnoredFiles::skip) && !add_directory(*entry, IgnoredFiles::visit)) {
      throw UsageError(run_.shown(path) + " holds no file to check");
    }
  }

  std::vector<Input> take() { return std::move(inputs_); }

private:
  bool is_excluded(const Entry& entry) const {
    return !run_.settings().exclude.empty() &&
           run_.policy().excludes(entry.path(), entry.is_directory());
  }

  /// Whether it is a kind of file that doclint checks, be it excluded or not.
  bool add_file(const Entry& file, const Entry* named_directory) {
    const std::optional<Format> format = format_of(file.name());
    if (!format || (format == Format::doxygen_xml && !is_doxygen_xml(file))) {
      return false;
    }
    if (!is_excluded(file)) {
      inputs_.push_back({&file, *format, named_directory});
    }
    return true;
  }

  bool add_directory(const Entry& directory, IgnoredFiles ignored) {
    bool has_input = false;
    walk(run_.tree(), directory, ignored, [&](const Entry& entry) {
      if (!entry.is_directory()) {
        has_input = add_file(entry, &directory) || has_input;
      } else if (!is_excluded(entry)) {
        has_input = true;
        run_.report_unreadable(entry.path(), Format::markdown,
                               std::strerror(entry.listing_error()));
      }
    });
    return has_input;
  }

  Run& run_;
  std::vector<Input> inputs_;
};

/// Of the named directories that hold a file, the innermost is its site.
std::vector<Input> each_once(const std::vector<Input>& inputs) {
  const auto depth = [](const Input& input) {
    return input.named_directory != nullptr ? input.named_directory->path().size() : 0;
  };
  std::map<std::string, Input> by_path;
  for (const Input& input : inputs) {
    const auto [known, is_new] = by_path.emplace(input.path(), input);
    if (!is_new && depth(input) > depth(known->second)) {
      known->second = input;
    }
  }
  std::vector<Input> unique;
  unique.reserve(by_path.size());
  for (const auto& [path, input] : by_path) {
    unique.push_back(input);
  }
  return unique;
}

} // namespace

std::vector<Input> gather_inputs(Run& run) {
  const Settings& settings = run.settings();
  Gatherer gatherer(run);
  if (settings.paths.empty()) {
    gatherer.add_path(settings.working_directory);
  }
  for (const std::string& path : settings.paths) {
    gatherer.add_path(path);
  }
  std::vector<Input> inputs =
      settings.paths.size() > 1 ? each_once(gatherer.take()) : gatherer.take();
  pass_over_test_data(run, inputs);
  return inputs;
}

} // namespace doclint
