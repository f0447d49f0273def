#include "doclint/symbols/cpp/setup.h"

#include "doclint/base/paths.h"
#include "doclint/core/format.h"
#include "doclint/fs/walk.h"

#include <algorithm>
#include <array>
#include <fnmatch.h>

namespace doclint::doxygen {
namespace {

/// What `FILE_PATTERNS` takes when it is not set. CUDA is not among them.
constexpr std::string_view default_extensions =
    ".c .cc .cxx .cxxm .cpp .cppm .ccm .c++ .c++m .java .ii .ixx .ipp .i++ .inl .idl .ddl .odl .h "
    ".hh .hxx .hpp .h++ .l .cs .d .php .php4 .php5 .phtml .inc .m .markdown .md .mm .dox .py .pyw "
    ".f90 .f95 .f03 .f08 .f18 .f .for .vhd .vhdl .ucf .qsf .ice";

/// The length of a leading `@NAME@`, `${NAME}` or `$(NAME)`; 0 if there is none.
std::size_t variable_size(std::string_view text) {
  const bool dollar = text.starts_with("${") || text.starts_with("$(");
  if (!dollar && !text.starts_with('@')) {
    return 0;
  }
  return text.find_first_of(dollar ? "})" : "@", 1) + 1;
}

bool has_variable(std::string_view text) {
  return contains(text, '$') || std::ranges::count(text, '@') > 1;
}

bool matches_any(std::span<const std::string> patterns, const std::string& text, int flags) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    return fnmatch(pattern.c_str(), text.c_str(), flags) == 0;
  });
}

} // namespace

Setup::Setup(const FileTree& tree, Config config, std::string directory, std::string top)
    : tree_(&tree), config_(std::move(config)), directory_(std::move(directory)),
      top_(std::move(top)) {
  choose_working_directory();
  learn_variables();
  input_ = paths("INPUT");
  if (config_.list("INPUT").empty() && !config_.doubt) {
    input_.paths = {working_directory_};
  }
  input_paths_.insert(input_.paths.begin(), input_.paths.end());
  const PathList excluded = paths("EXCLUDE");
  excluded_.insert(excluded.paths.begin(), excluded.paths.end());
}

Setup::Setup(const FileTree& tree, std::string top)
    : tree_(&tree), config_(Config::missing_in(top)), has_doxyfile_(false), directory_(top),
      top_(top), working_directory_(std::move(top)), unknown_directory_(config_.doubt),
      input_{.unknown_path = config_.doubt} {}

void Setup::choose_working_directory() {
  if (!config_.working_directory.empty()) {
    working_directory_ = config_.working_directory;
    return;
  }
  working_directory_ = directory_;
  std::ptrdiff_t most = 0;
  for (std::string_view at = directory_; is_within(at, top_); at = parent_of(at)) {
    const auto count = std::ranges::count_if(config_.list("INPUT"), [&](const std::string& input) {
      return tree_->exists(join_path(at, input));
    });
    if (count > most) {
      most = count;
      working_directory_ = at;
    }
    if (at == top_) {
      break;
    }
  }
  // A build fills in a template, and runs Doxygen where it likes.
  const bool is_template = is_one_of(extension_of(config_.path), ".in .cmake");
  if (most == 0 && (is_template || directory_ != top_ || is_unknown("INPUT")) &&
      !config_.list("INPUT").empty()) {
    unknown_directory_.emplace(Reason::computed_setting, config_.place_of("INPUT"));
  }
}

void Setup::learn_variables() {
  for (const std::string& input : config_.list("INPUT")) {
    const std::size_t size = variable_size(input);
    const std::string_view rest = std::string_view(input).substr(size);
    // A bare variable fits any directory, so it shows nothing.
    const std::string path = size > 0 && rest.size() > 1 ? path_of(input).value_or("") : "";
    for (const std::string* start : {&directory_, &top_}) {
      if (path == join_path(*start, "." + std::string(rest))) {
        variables_.emplace(ascii_lower(input.substr(0, size)), *start);
      }
    }
  }
}

std::optional<Doubt> Setup::doubt_about(std::string_view key) const {
  const auto values = config_.list(key);
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (has_variable(values[index])) {
      return Doubt{Reason::computed_setting, config_.place_of(key, index)};
    }
  }
  return config_.doubt;
}

std::optional<std::string> Setup::path_of(std::string_view written) const {
  if (!has_variable(written)) {
    return join_path(working_directory_, written);
  }
  // A variable such as `@PROJECT_SOURCE_DIR@` is taken as the Doxyfile's directory or as `top`,
  // whichever holds the rest of the path.
  const std::string name = ascii_lower(written.substr(0, variable_size(written)));
  const std::string rest = "." + std::string(written.substr(name.size()));
  const bool is_own = contains(name, "current") || name == "@srcdir@";
  if ((!contains(name, "source_dir") && !contains(name, "srcdir")) || has_variable(rest)) {
    return std::nullopt;
  }
  for (const std::string& start : {is_own ? directory_ : top_, is_own ? top_ : directory_}) {
    if (std::string path = join_path(start, rest); tree_->exists(path)) {
      return path;
    }
  }
  const auto known = variables_.find(name);
  return known == variables_.end() ? std::nullopt : std::optional(join_path(known->second, rest));
}

PathList Setup::paths(std::string_view key) const {
  PathList list{.unknown_path = config_.doubt};
  const auto values = config_.list(key);
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (std::optional<std::string> path = path_of(values[index])) {
      list.places.push_back(config_.place_of(key, index));
      list.paths.push_back(std::move(*path));
    } else if (!list.unknown_path) {
      list.unknown_path.emplace(Reason::computed_setting, config_.place_of(key, index));
    }
  }
  return list;
}

std::string Setup::output_directory(const std::string& format) const {
  const std::string key = format + "_OUTPUT";
  if (is_unknown("OUTPUT_DIRECTORY") || is_unknown(key)) {
    return {};
  }
  return join_path(join_path(working_directory_, config_.value("OUTPUT_DIRECTORY", ".")),
                   config_.value(key, ascii_lower(format)));
}

bool Setup::is_markdown(std::string_view path) const {
  const std::string extension = ascii_lower(extension_of(path));
  for (const std::string& written : config_.list("EXTENSION_MAPPING")) {
    const std::string mapping = (written.starts_with('.') ? "" : ".") + ascii_lower(written);
    if (mapping.starts_with((extension.empty() ? ".no_extension" : extension) + "=")) {
      return mapping.ends_with("=md") || mapping.ends_with("=markdown");
    }
  }
  return format_of(path) == Format::markdown;
}

std::optional<Doubt> Setup::filter_of(const std::string& path) const {
  const auto filters = config_.list("FILTER_PATTERNS");
  for (std::size_t index = 0; index < filters.size(); ++index) {
    const std::size_t equals = filters[index].find('=');
    const std::array pattern{filters[index].substr(0, equals)};
    if (matches_any(pattern, std::string(file_name_of(path)), FNM_CASEFOLD) ||
        matches_any(pattern, path, FNM_CASEFOLD)) {
      return Doubt{Reason::extension, config_.place_of("FILTER_PATTERNS", index),
                   filters[index].substr(equals + 1)};
    }
  }
  if (const std::string_view filter = config_.value("INPUT_FILTER"); !filter.empty()) {
    return Doubt{Reason::extension, config_.place_of("INPUT_FILTER"), std::string(filter)};
  }
  return std::nullopt;
}

bool Setup::is_excluded(const std::string& path) const {
  const std::string name(file_name_of(path));
  const auto patterns = config_.list("EXCLUDE_PATTERNS");
  return name.starts_with('.') || matches_any(patterns, path, 0) ||
         matches_any(patterns, name, 0) || excluded_.contains(path);
}

bool Setup::leaves_out(std::string_view path) const {
  for (; has_doxyfile_ && path != top_ && is_within(path, top_); path = parent_of(path)) {
    if (is_excluded(std::string(path))) {
      return true;
    }
  }
  return false;
}

bool Setup::has_input_name(const std::string& name) const {
  const auto patterns = config_.list("FILE_PATTERNS");
  return patterns.empty() || std::ranges::any_of(patterns, has_variable)
             ? is_one_of(ascii_lower(extension_of(name)), default_extensions)
             : matches_any(patterns, name, FNM_CASEFOLD);
}

bool Setup::takes(const std::string& path) const {
  if (input_paths_.contains(path)) {
    return !excluded_.contains(path);
  }
  if (!has_input_name(std::string(file_name_of(path)))) {
    return false;
  }
  std::string_view input = parent_of(path);
  while (!input_paths_.contains(input)) {
    if (input == "/" || !may_be_on("RECURSIVE")) {
      return false;
    }
    input = parent_of(input);
  }
  for (std::string_view part = path; part != input; part = parent_of(part)) {
    if (is_excluded(std::string(part))) {
      return false;
    }
  }
  return true;
}

void Setup::collect(const Entry& directory, bool behind_symlink,
                    std::vector<std::string>& files) const {
  for (const Entry& child : directory.children()) {
    const std::string& name = child.name();
    if (child.is_directory()) {
      // One symlink on a path is enough for real trees, and ends a loop.
      if (may_be_on("RECURSIVE") && !(behind_symlink && child.is_symlink()) &&
          !is_excluded(child.path())) {
        collect(child, behind_symlink || child.is_symlink(), files);
      }
    } else if (has_input_name(name.ends_with(".in") ? std::string(without_extension(name))
                                                    : name)) {
      if (std::string path = child.path(); !is_excluded(path)) {
        files.push_back(std::move(path));
      }
    }
  }
}

std::vector<std::string> Setup::input_files() const {
  std::vector<std::string> files;
  for (const std::string& input : input_.paths) {
    if (const Entry* entry = tree_->find(input); entry != nullptr && entry->is_directory()) {
      collect(*entry, false, files);
    } else if (entry != nullptr || tree_->is_file(input + ".in")) {
      files.push_back(entry != nullptr ? input : input + ".in");
    }
  }
  if (const Entry* top = input_.unknown_path ? tree_->find(top_) : nullptr) {
    walk(*tree_, *top, IgnoredFiles::skip, [&](const Entry& file) {
      const std::string_view name = file.name();
      const std::string plain(name.ends_with(".in") ? without_extension(name) : name);
      if (format_of(plain) == Format::c_family || format_of(plain) == Format::markdown ||
          has_input_name(plain) || is_one_of(extension_of(plain), ".doc .doxy .txt .tpp .tcc")) {
        files.push_back(file.path());
      }
    });
  }
  std::ranges::sort(files);
  files.erase(std::unique(files.begin(), files.end()), files.end());
  return files;
}

} // namespace doclint::doxygen
