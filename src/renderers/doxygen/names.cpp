#include "names.h"

#include "doclint/base/paths.h"
#include "doclint/core/format.h"

#include <algorithm>
#include <ranges>

namespace doclint::doxygen {
namespace {

/// Escapes such as `_2` put digits into an id, so those are left out too.
std::string id_letters(std::string_view text) { return without_digits(letters_of(text)); }

} // namespace

std::string letters_of(std::string_view name) {
  std::string letters = ascii_lower(name);
  std::erase_if(letters, [](char c) { return !is_alnum(c); });
  return letters;
}

std::vector<std::string> name_parts(std::string_view written) {
  std::vector<std::string> parts(1);
  int depth = 0;
  for (const char c : written.substr(0, written.find('('))) {
    if (parts.back() == "operator" && !is_word(c)) {
      break;
    }
    if (c == '<' || c == '>') {
      depth += c == '<' ? 1 : -1;
    } else if (depth == 0 && contains(":#.", c)) {
      parts.resize(parts.size() + (parts.back().empty() ? 0 : 1));
    } else if (depth == 0 && c != '~') {
      parts.back() += c;
    }
  }
  parts.resize(parts.size() - (parts.size() > 1 && parts.back().empty() ? 1 : 0));
  return parts;
}

void Labels::add_file(const std::string& path) {
  files_.add(path);
  for (std::string_view at = parent_of(path); directory_paths_.emplace(at).second;
       at = parent_of(at)) {
    directories_.add(std::string(at));
  }
}

void Labels::add_markdown(const std::string& path, const Setup& setup) {
  if (setup.is_unknown("USE_MDFILE_AS_MAINPAGE") ||
      file_name_of(setup.config().value("USE_MDFILE_AS_MAINPAGE")) == file_name_of(path)) {
    labels_.emplace("index", path);
  }
  markdown_by_letters_[id_letters(without_extension(file_name_of(path)))].push_back(path);
  if (setup.doubt_about_directory() || !is_within(path, setup.working_directory()) ||
      !setup.config().list("STRIP_FROM_PATH").empty() || setup.config().is_off("FULL_PATH_NAMES")) {
    return;
  }
  const std::string stem(without_extension(relative_path(path, setup.working_directory())));
  markdown_letters_.emplace(path, "md" + id_letters(stem));
  // `docs/my_guide.md` is `md_docs_my_guide` in Doxygen 1.9.4, and `md_docs_2my__guide` in 1.18.
  labels_.emplace("md_" + replace_all(stem, "/", "_"), path);
  labels_.emplace("md_" + replace_all(replace_all(stem, "_", "__"), "/", "_2"), path);
}

void Labels::add(const Declaration& declaration, const std::string& path) {
  const DeclarationKind kind = declaration.kind;
  const std::string& name = declaration.name;
  if (kind == DeclarationKind::group) {
    // Doxygen ends a group's name at the first other character, as `\ingroup` does.
    groups_.emplace(name.substr(0, name.find_first_of("./:+")), path);
  }
  if (kind == DeclarationKind::page || kind == DeclarationKind::group ||
      kind == DeclarationKind::label || kind == DeclarationKind::title ||
      kind == DeclarationKind::list || kind == DeclarationKind::example) {
    labels_.emplace(name, path);
    if (kind == DeclarationKind::title && name == "mainpage") {
      labels_.emplace("index", path);
    }
  } else if (kind == DeclarationKind::heading) {
    headings_.insert(name);
  }
}

std::optional<Resolution> Labels::find(std::string_view written) const {
  if (const auto label = labels_.find(written); label != labels_.end()) {
    return holds({label->second, std::string(written)});
  }
  const bool has_directory_name = !directories_.named(file_name_of(written)).empty();
  const std::string* path = files_.find(written);
  path = path == nullptr && has_directory_name ? directories_.find(written) : path;
  if (path != nullptr) {
    return holds({*path, std::string(written)});
  }
  // Whether Doxygen makes these labels depends on the other comments and on its settings.
  if (is_one_of(written, "todo test bug deprecated citelist") ||
      written.starts_with("autotoc_md") || written.starts_with("CITEREF_") || has_directory_name) {
    return unjudged({Reason::generated_id, the_link_itself});
  }
  return written.starts_with("md_") ? find_markdown_page(written) : std::nullopt;
}

std::vector<std::string> Labels::markdown_files_for(std::string_view id) const {
  constexpr std::size_t longest_name = 255;
  const std::string letters = id_letters(id);
  std::vector<std::string> paths;
  for (std::size_t size = 0; size < std::min(letters.size(), longest_name); ++size) {
    const auto files = markdown_by_letters_.find(letters.substr(letters.size() - size));
    if (files != markdown_by_letters_.end()) {
      paths.insert(paths.end(), files->second.begin(), files->second.end());
    }
  }
  return paths;
}

/// Other releases and settings escape the path in other ways.
std::optional<Resolution> Labels::find_markdown_page(std::string_view id) const {
  const std::string letters = id_letters(id);
  for (const std::string& path : markdown_files_for(id)) {
    const auto known = markdown_letters_.find(path);
    if (known == markdown_letters_.end() || known->second == letters) {
      return unjudged({Reason::generated_id, {path}});
    }
  }
  return std::nullopt;
}

Suggestion Labels::nearest(std::string_view written) const {
  return format_of(written) ? files_.nearest(written)
                            : near_labels_.nearest(written, std::views::keys(labels_));
}

const std::string* Labels::group(std::string_view name) const {
  const auto known = groups_.find(name);
  return known == groups_.end() ? nullptr : &known->second;
}

Suggestion Labels::nearest_group(std::string_view name) const {
  return near_groups_.nearest(name, std::views::keys(groups_));
}

} // namespace doclint::doxygen
