#include "source_site.h"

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

SourceSite::SourceSite(const Context& run, const Setup& setup, const Names& names)
    : Site(run, setup, setup.output_directory("HTML")), names_(names) {}

void SourceSite::add_page_name(const std::string& name, const std::string& page,
                               const std::string& path) {
  page_files_.emplace(page, path);
  pages_by_name_.emplace(name, page);
  pages_by_letters_.emplace(letters_of(name), page);
  page_names_.push_back(name);
  pages_[page].ids.insert(name);
}

void SourceSite::add(const Declaration& declaration, const std::string& on_page,
                     const std::string& path) {
  using enum DeclarationKind;
  const DeclarationKind kind = declaration.kind;
  const std::string& name = declaration.name;
  if (kind == page || kind == title || kind == list) {
    add_page_name(kind == title && name == "mainpage" ? "index" : name,
                  kind == list ? name : on_page, path);
  } else if (kind == group) {
    group_files_.emplace(letters_of(name), path);
  } else if (kind == label || kind == html_id) {
    pages_[on_page].ids.insert(name);
    all_anchors_.ids.insert(name);
  }
}

void SourceSite::add_raw_html(const PageAnchors* anchors, const std::string& on_page,
                              const Place& command) {
  PageAnchors& page = pages_[on_page];
  if (anchors == nullptr) {
    page.doubt.emplace(Reason::unread_text, command);
    return;
  }
  page.ids.insert(anchors->ids.begin(), anchors->ids.end());
  all_anchors_.ids.insert(anchors->ids.begin(), anchors->ids.end());
}

void SourceSite::add_markdown(const std::string& path) {
  pages_by_name_.emplace(path, path);
  pages_.try_emplace(path);
  page_files_.emplace(path, path);
  const std::string_view main_page = setup().config().value("USE_MDFILE_AS_MAINPAGE");
  if (file_name_of(main_page) == file_name_of(path) &&
      (!contains(main_page, '/') || setup().path_of(main_page).value_or(path) == path)) {
    add_page_name("index", path, path);
  }
}

Site::Page SourceSite::page_with_any_anchor(Doubt doubt, std::string file) const {
  return {std::move(file), &all_anchors_, std::move(doubt)};
}

Site::Page SourceSite::page(std::string_view stem) const {
  const Config& config = setup().config();
  if (stem.empty()) {
    return page_with_any_anchor({Reason::unknown_page, the_link_itself});
  }
  const bool is_own = stem.starts_with('/');
  if (!is_own && config.is_on("CREATE_SUBDIRS") && contains(stem, '/')) {
    return {.doubt = Doubt{Reason::unknown_route, config.place_of("CREATE_SUBDIRS")}};
  }
  const std::string* key = nullptr;
  if (const auto named = pages_by_name_.find(stem); named != pages_by_name_.end()) {
    key = &named->second;
  } else if (const auto near = pages_by_letters_.find(letters_of(stem));
             near != pages_by_letters_.end() && contains(stem, '_') &&
             !config.is_on("CASE_SENSE_NAMES")) {
    key = &near->second; // without CASE_SENSE_NAMES, `FAQ` becomes `_f_a_q`
  }
  if (key != nullptr) {
    return {page_files_.find(*key)->second, &pages_.find(*key)->second};
  }
  if (is_short_name(stem) && config.is_on("SHORT_NAMES")) {
    return {.doubt = Doubt{Reason::unknown_route, config.place_of("SHORT_NAMES")}};
  }
  if (stem.ends_with("-example")) {
    return {.doubt = Doubt{Reason::unknown_route, the_link_itself}};
  }
  // Inputs that we do not see may make any page, but a slip of a known one is no such page.
  if (names_.unseen_inputs && !is_typo_of(stem, near_page(stem))) {
    return {.doubt = names_.unseen_inputs};
  }
  // These settings rename the pages of classes and files, so their usual names are dead.
  for (const char* setting : {"SHORT_NAMES", "CREATE_SUBDIRS"}) {
    if (config.is_on(setting)) {
      return stem.starts_with("md_")
                 ? Page{.doubt = Doubt{Reason::unknown_route, config.place_of(setting)}}
                 : Page{};
    }
  }
  return stem.starts_with("md_") ? markdown_page(stem) : compound_page(stem);
}

/// For `md_docs_2intro`. Releases escape the file's path differently, so only letters are compared.
Site::Page SourceSite::markdown_page(std::string_view stem) const {
  const std::vector<std::string> paths = names_.labels.markdown_files_for(stem);
  if (paths.empty()) {
    return {};
  }
  return paths.size() == 1 ? page(paths.front())
                           : page_with_any_anchor({Reason::unknown_route, the_link_itself});
}

Site::Page SourceSite::compound_page(std::string_view stem) const {
  const auto name_after = [&](std::string_view kind) {
    return unescaped(stem.substr(kind.size()));
  };
  bool exists = false;
  if (stem.starts_with("group_")) {
    const auto group = group_files_.find(letters_of(stem.substr(std::string_view("group").size())));
    if (group != group_files_.end()) {
      return page_with_any_anchor({Reason::unknown_page, the_link_itself}, group->second);
    }
  } else if (contains(stem, "_8")) {
    const std::string name = unescaped(stem);
    exists = name.empty() || !names_.labels.files().named(file_name_of(name)).empty();
  }
  for (const std::string_view kind :
       {"class", "struct", "union", "namespace", "interface", "concept", "module"}) {
    if (!stem.starts_with(kind) || stem == kind) {
      continue;
    }
    const std::string name = name_after(kind);
    const NameLookup lookup =
        name.empty() ? NameLookup{Standing::declared} : names_.code.find(name);
    exists = exists || lookup.standing == Standing::declared;
    // Which macros open namespaces only the settings tell.
    const std::optional<Doubt> doubt = lookup.elsewhere != nullptr && !lookup.doubt
                                           ? setup().doubt_about("PREDEFINED")
                                           : lookup.doubt;
    if (!exists && doubt) {
      return page_with_any_anchor(*doubt);
    }
  }
  // A class or file gets its page only if it is documented.
  return exists ? page_with_any_anchor({Reason::undocumented, the_link_itself}) : Page{};
}

Suggestion SourceSite::near_page(std::string_view stem) const {
  return near_pages_.nearest(stem, page_names_);
}

std::string SourceSite::image_at(const std::string& path) const {
  const std::string* image = contains(path, '/') ? nullptr : search_path("IMAGE_PATH").find(path);
  return image == nullptr ? "" : *image;
}

} // namespace doclint::doxygen
