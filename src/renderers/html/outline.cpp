#include "outline.h"

#include "doclint/base/paths.h"
#include "page_kind.h"

#include <algorithm>

namespace doclint::html {
namespace {

enum class PageUse : std::uint8_t { ordinary, stands_alone, is_template };

/// Sphinx publishes a copy of each source.
bool has_orphan_source(const Context& run, const std::string& root, const std::string& page) {
  const std::string copy = root + "/_sources/" + relative_path(without_extension(page), root);
  return std::ranges::any_of(split(".rst.txt .md.txt", ' '), [&](std::string_view suffix) {
    const std::string path = copy + std::string(suffix);
    const std::string text =
        run.tree().is_file(path) ? run.files().try_read_text(path).value_or("") : "";
    return contains(text, ":orphan:") || contains(text, "\norphan: true");
  });
}

PageUse use_of(const Context& run, const std::string& root, const std::string& path) {
  const std::string text = run.files().try_read_text(path).value_or("");
  std::string converted;
  HtmlPage page;
  const std::string_view scanned = scan_html_bytes(text, converted, page, {});
  if (is_template(page, scanned, path, {root})) {
    return PageUse::is_template;
  }
  const std::string_view last =
      file_name_of(path.ends_with("/index.html") ? parent_of(path) : without_extension(path));
  const std::string head = ascii_lower(scanned.substr(0, scanned.find("</head>")));
  const bool is_alone =
      is_one_of(last, "403 404 500 genindex offline print py-modindex search toc") ||
      (contains(head, "http-equiv") && contains(head, "refresh")) || contains(head, "\"noindex") ||
      contains(head, "=noindex") || has_orphan_source(run, root, path);
  return is_alone ? PageUse::stands_alone : PageUse::ordinary;
}

/// The outermost directory with a start page, from `root` down to the page; else empty.
std::string start_page_above(const Context& run, const std::string& root, const std::string& page) {
  std::string start;
  for (std::string_view folder = parent_of(page); is_within(folder, root) && folder != "/";
       folder = parent_of(folder)) {
    for (const std::string& name : run.settings().index_files) {
      start = run.tree().is_file(join_path(folder, name)) ? join_path(folder, name) : start;
    }
  }
  return start;
}

/// Doxygen and rustdoc list what they document by themselves, and copy a stock of pictures.
bool is_api_reference(const Entry& directory) {
  return directory.child("doxygen.css") != nullptr || directory.child("static.files") != nullptr;
}

} // namespace

void outline_sites(const Context& run, std::span<const Input> inputs,
                   std::vector<Outline>& outlines) {
  std::map<std::string, std::vector<std::string>> by_start_page;
  for (const Input& input : inputs) {
    if (const SiteRoot root = site_root(run, input); !root.is_guess) {
      by_start_page[start_page_above(run, root.path, input.path())].push_back(input.path());
    }
  }
  by_start_page.erase("");
  for (const auto& site : by_start_page) {
    const std::string root(parent_of(site.first));
    const std::vector<std::string>& pages = site.second;
    std::vector<PageUse> uses(pages.size());
    run.for_each(pages.size(), [&](std::size_t at) { uses[at] = use_of(run, root, pages[at]); });
    if (use_of(run, root, site.first) == PageUse::is_template) {
      continue;
    }
    // A Sphinx theme copies all that it has into `_static`.
    Outline outline{.format = Format::html,
                    .extent = {root},
                    .roots = {site.first},
                    .picture_directories = {root},
                    .other_directories = {root + "/_static"},
                    .machinery = {root}};
    for (const std::string& page : pages) {
      const Entry& directory = *run.tree().find(parent_of(page));
      if (is_api_reference(directory) && outline.other_directories.back() != directory.path()) {
        outline.other_directories.push_back(directory.path());
      }
    }
    for (std::size_t at = 0; at < pages.size(); ++at) {
      const auto holds_it = [&](const std::string& other) { return is_within(pages[at], other); };
      const bool is_root =
          uses[at] != PageUse::ordinary || std::ranges::any_of(outline.other_directories, holds_it);
      (is_root ? outline.roots : outline.pages).push_back(pages[at]);
    }
    outlines.push_back(std::move(outline));
  }
}

} // namespace doclint::html
