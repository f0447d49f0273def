#include "doclint/trace/page_sources.h"

#include "doclint/base/paths.h"

#include <algorithm>
#include <map>

namespace doclint::trace {
namespace {

/// The same for `a/b.rst`, `a/b/README.md`, `a/b.html` and `a/b/index.html`.
std::string_view route_of(std::string_view path) {
  path = without_extension(path);
  return is_one_of(file_name_of(path), "index _index README readme") ? parent_of(path) : path;
}

SourceKind kind_of_document(std::string_view path) {
  return format_of(path) == Format::markdown ? SourceKind::markdown : SourceKind::rst;
}

/// Breadth first, as the upper pages say most about a site.
std::vector<std::string> sample_pages(const Entry& site) {
  constexpr std::size_t sample_size = 48;
  std::vector<std::string> pages;
  std::vector<const Entry*> directories{&site};
  for (std::size_t at = 0; at < directories.size() && pages.size() < sample_size; ++at) {
    for (const Entry& entry : directories[at]->children()) {
      if (entry.is_directory() && !entry.is_symlink() && !entry.name().starts_with('_')) {
        directories.push_back(&entry);
      } else if (pages.size() < sample_size && format_of(entry.name()) == Format::html) {
        pages.push_back(entry.path());
      }
    }
  }
  return pages;
}

} // namespace

PageSources::PageSources(const Context& run) : run_(run), sources_(run.shared<Sources>()) {
  for (const SourceKind kind : {SourceKind::rst, SourceKind::markdown}) {
    for (const std::string& path : sources_.paths(kind)) {
      documents_[std::string(file_name_of(route_of(path)))].emplace_back(path);
      if (route_of(path) == parent_of(path)) {
        documents_[""].emplace_back(path);
      }
    }
  }
}

std::vector<std::pair<std::string, std::string>>
PageSources::documents_for(const std::string& page, const std::string& site) const {
  const std::string_view route =
      route_of(page).substr(std::min(site.size(), route_of(page).size()));
  std::vector<std::pair<std::string, std::string>> found;
  if (const auto named = documents_.find(route.substr(route.rfind('/') + 1));
      named != documents_.end()) {
    for (const std::string_view path : named->second) {
      if (const std::string_view whole = route_of(path); whole.ends_with(route)) {
        found.emplace_back(path, whole.substr(0, whole.size() - route.size()));
      }
    }
  }
  return found;
}

const std::string& PageSources::root_of(const std::string& site) const {
  return roots_.get(site, [&] {
    std::map<std::string, std::size_t> votes;
    for (const std::string& page : sample_pages(*run_.tree().find(site))) {
      for (const auto& [document, root] : documents_for(page, site)) {
        // A generator's configuration breaks a tie, as between a README and docs/index.rst.
        votes.try_emplace(root, run_.tree().is_file(root + "/conf.py") ? 1 : 0).first->second += 2;
      }
    }
    const auto count = &decltype(votes)::value_type::second;
    const auto best = std::ranges::max_element(votes, {}, count);
    const bool wins = best != votes.end() && std::ranges::count(votes, best->second, count) == 1;
    return wins ? best->first : "";
  });
}

const SourceText* PageSources::document_of(const std::string& page, const std::string& site) const {
  const std::string& root = root_of(site);
  if (root.empty()) {
    return nullptr;
  }
  // `a/index.html` is made of `a/index.rst` if that exists, and only else of `a.rst`.
  const std::string as_named = root + std::string(without_extension(page).substr(site.size()));
  const std::string route(route_of(as_named));
  for (const std::string& stem : {as_named, route + "/README", route + "/_index", route}) {
    for (const char* extension : {".rst", ".md", ".markdown"}) {
      if (const std::string path = stem + extension; run_.tree().is_file(path)) {
        return &sources_.file(path, kind_of_document(path));
      }
    }
  }
  return nullptr;
}

void PageSources::add_own_source(const SourceText& document, const std::string& root,
                                 PageClues& clues) const {
  // A file that is included twice is added once. Order then cannot match its links, but words can.
  if (std::ranges::count(clues.own_sources, &document) > 0) {
    return;
  }
  clues.own_sources.push_back(&document);
  for (const SourceLink& link : document.links) {
    if (!link.is_include) {
      clues.own_links.push_back(&link);
      continue;
    }
    // Sphinx resolves a nested include against the page's own document too.
    const std::string path =
        link.target.starts_with('/')
            ? join_path(root, link.target.substr(1))
            : join_path(parent_of(clues.own_sources.front()->path), link.target);
    add_own_source(sources_.file(path, kind_of_document(path)), root, clues);
  }
}

} // namespace doclint::trace
