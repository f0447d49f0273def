#include "source_site.h"
#include "doclint/links/draft_links.h"

#include "doclint/base/paths.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

/// The name that Doxygen escaped to `stem`. Empty if it holds a template argument or a hash.
std::string unescaped(std::string_view stem) {
  std::string name;
  for (std::size_t at = 0; at < stem.size(); ++at) {
    const char next = char_at(stem, at + 1);
    if (stem[at] != '_') {
      name += stem[at];
      continue;
    }
    if (const std::size_t code = std::string_view("_128").find(next); code != npos) {
      name += "_:/."[code];
    } else if (is_lower(next) && (next != 'x' || !is_upper(char_at(stem, at + 2)))) {
      name += static_cast<char>(next - 'a' + 'A');
    } else {
      return {};
    }
    ++at;
  }
  constexpr std::size_t hashed_from = 128;
  return stem.size() >= hashed_from ? "" : name;
}

} // namespace

std::string letters_of(std::string_view name) {
  std::string letters = ascii_lower(name);
  std::erase_if(letters, [](char c) { return !is_alnum(c); });
  return letters;
}

SourceSite::SourceSite(const Setup& setup, DraftLinks links, const Names& names)
    : Site(setup, links, setup.output_directory("HTML")), names_(names) {}

void SourceSite::add_page_name(const std::string& name, const std::string& page) {
  pages_by_name_.emplace(name, page);
  pages_by_letters_.emplace(letters_of(name), page);
  page_names_.push_back(name);
  pages_[page].ids.insert(name);
}

void SourceSite::add(const Declaration& declaration, const std::string& on_page) {
  using enum DeclarationKind;
  const DeclarationKind kind = declaration.kind;
  const std::string& name = declaration.name;
  if (kind == page || kind == title || kind == list) {
    add_page_name(kind == title && name == "mainpage" ? "index" : name,
                  kind == list ? name : on_page);
  } else if (kind == group) {
    groups_.insert(letters_of(name));
  } else if (kind == label || kind == html_id) {
    pages_[on_page].ids.insert(name);
    all_anchors_.ids.insert(name);
  } else if (kind == insertion) {
    pages_[on_page].doubt = draft_doubt(false);
  }
}

void SourceSite::add_markdown(const std::string& path) {
  markdown_by_letters_[without_digits(letters_of(without_extension(file_name_of(path))))].push_back(
      path);
  pages_by_name_.emplace(path, path);
  pages_.try_emplace(path);
  const std::string_view main_page = setup().config().value("USE_MDFILE_AS_MAINPAGE");
  if (file_name_of(main_page) == file_name_of(path) &&
      (!contains(main_page, '/') || setup().path_of(main_page).value_or(path) == path)) {
    add_page_name("index", path);
  }
}

Site::Page SourceSite::page(std::string_view stem) const {
  const Config& config = setup().config();
  if (stem.empty()) {
    return {Outcome::unknown, &all_anchors_};
  }
  const bool is_own = stem.starts_with('/');
  if (!is_own && config.is_on("CREATE_SUBDIRS") && contains(stem, '/')) {
    return {};
  }
  const std::string* key = nullptr;
  if (const auto named = pages_by_name_.find(stem); named != pages_by_name_.end()) {
    key = &named->second;
  } else if (const auto near = pages_by_letters_.find(letters_of(stem));
             near != pages_by_letters_.end() && contains(stem, '_') &&
             !config.is_on("CASE_SENSE_NAMES")) {
    key = &near->second; // where case does not count, `FAQ` becomes `_f_a_q`
  }
  if (key != nullptr) {
    const PageAnchors& anchors = pages_.find(*key)->second;
    return {Outcome::unknown, !anchors.doubt ? &anchors : &all_anchors_};
  }
  if (is_short_name(stem) || stem.ends_with("-example") ||
      (setup().has_doxyfile() && !setup().input().is_complete)) {
    return {};
  }
  if (config.is_on("SHORT_NAMES") || config.is_on("CREATE_SUBDIRS")) {
    return stem.starts_with("md_") ? Page{} : Page{Outcome::missing_file};
  }
  return stem.starts_with("md_") ? markdown_page(stem) : compound_page(stem);
}

/// The id holds the file's path, escaped in a way that changes between releases.
Site::Page SourceSite::markdown_page(std::string_view stem) const {
  constexpr std::size_t longest_name = 255;
  const std::string letters = without_digits(letters_of(stem));
  std::vector<std::string> paths;
  for (std::size_t size = 0; size < std::min(letters.size(), longest_name); ++size) {
    const auto files = markdown_by_letters_.find(letters.substr(letters.size() - size));
    if (files != markdown_by_letters_.end()) {
      paths.insert(paths.end(), files->second.begin(), files->second.end());
    }
  }
  if (paths.empty()) {
    return {Outcome::missing_file};
  }
  return paths.size() == 1 ? page(paths.front()) : Page{Outcome::unknown, &all_anchors_};
}

Site::Page SourceSite::compound_page(std::string_view stem) const {
  const auto name_after = [&](std::string_view kind) {
    return unescaped(stem.substr(kind.size()));
  };
  bool exists = false;
  if (stem.starts_with("group_")) {
    exists = groups_.contains(letters_of(stem.substr(std::string_view("group").size())));
  } else if (contains(stem, "_8")) {
    const std::string name = unescaped(stem);
    exists = name.empty() || !names_.files().named(file_name_of(name)).empty();
  }
  for (const std::string_view kind :
       {"class", "struct", "union", "namespace", "interface", "concept", "module"}) {
    if (!stem.starts_with(kind) || stem == kind) {
      continue;
    }
    const std::string name = name_after(kind);
    const std::string last = name_parts(name).back();
    const bool is_type = is_one_of(kind, "class struct union");
    exists = exists || name.empty() || names_.macro_could_make(last) ||
             (is_type ? names_.is_type(last) : names_.standing(last) != Standing::absent);
  }
  return exists ? Page{Outcome::unknown, &all_anchors_} : Page{Outcome::missing_file};
}

std::string SourceSite::near_page(std::string_view stem) const {
  return near_pages_.nearest(stem, page_names_);
}

bool SourceSite::has_image(const std::string& path) const {
  return !contains(path, '/') && search_path("IMAGE_PATH").find(path) != nullptr;
}

} // namespace doclint::doxygen
