#include "page_kind.h"

#include "doclint/text/paths.h"
#include "doclint/text/url.h"

#include <algorithm>

namespace doclint::html {
namespace {

bool has_index_page(const Entry& directory, const Settings& settings) {
  return std::ranges::any_of(settings.index_files, [&](const std::string& name) {
    return directory.child(name) != nullptr;
  });
}

bool is_in_template_directory(std::string_view path) {
  return std::ranges::any_of(split(path, '/'), [](std::string_view part) {
    return is_one_of(part, "templates _templates template layouts _layouts _includes partials "
                           "theme themes _theme _themes overrides");
  });
}

} // namespace

SiteRoot site_root(const Run& run, const Input& input) {
  const Settings& settings = run.settings();
  std::string root = run.root_for(input);
  const Entry* top = run.tree().find(root);
  const bool is_checkout = top->child(".git") != nullptr;
  if (!settings.root.empty() || has_index_page(*top, settings) ||
      (input.named_directory != nullptr && !is_checkout)) {
    return {std::move(root)};
  }
  const Entry* outermost = top;
  for (const Entry* folder = input.entry->parent(); folder != top; folder = folder->parent()) {
    outermost = has_index_page(*folder, settings) ? folder : outermost;
  }
  return {outermost->path(), is_checkout};
}

bool is_template(const HtmlPage& page, std::string_view text, std::string_view path_in_root) {
  const std::string_view start = trim_left(text).substr(0, 2);
  const auto has_link = [&](const auto& test) {
    return std::ranges::any_of(page.links,
                               [&](const HtmlLink& link) { return test(link.url.in(text)); });
  };
  if (is_one_of(start, "{% {{ {#") || text.starts_with("---\n") || text.starts_with("---\r") ||
      has_link([](std::string_view url) { return url.starts_with("$relpath"); })) {
    return true;
  }
  // A built manual may have a chapter called "templates", but its pages are whole and filled in.
  return is_in_template_directory(path_in_root) &&
         (has_link(has_template_syntax) || (!contains(ascii_lower(text.substr(0, 4096)), "<html") &&
                                            (contains(text, "{%") || contains(text, "{{"))));
}

} // namespace doclint::html
