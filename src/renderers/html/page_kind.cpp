#include "page_kind.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/fs/projects.h"
#include "doclint/links/template_directories.h"

#include <algorithm>

namespace doclint::html {
namespace {

bool has_index_page(const Entry& directory, const Settings& settings) {
  return std::ranges::any_of(settings.index_files, [&](const std::string& name) {
    return directory.child(name) != nullptr;
  });
}

/// `%PUBLIC_URL%/a.png`, `@VERSION@`, `$base/a.css`, `<%= url %>` or `<?php … ?>`.
bool has_placeholder(std::string_view url) {
  const auto starts_with_name_in = [&](char mark) {
    const std::size_t close = url.find(mark, 1);
    const bool is_escape = mark == '%' && hex_value(char_at(url, 1)) >= 0 &&
                           hex_value(char_at(url, 2)) >= 0 && !contains(url.substr(0, close), '_');
    return url.starts_with(mark) && close != npos && close > 3 && !is_escape;
  };
  return has_template_syntax(url) || starts_with_name_in('%') || starts_with_name_in('@') ||
         url.starts_with('$') || contains(url, "<%") || contains(url, "<?");
}

/// Jinja and its kin, ERB and its kin, or PHP. A built page writes the `<` as an entity.
bool has_template_tag(std::string_view text) {
  return contains(text, "{%") || contains(text, "{{") || contains(text, "<%") ||
         contains(text, "<?php");
}

/// A script or style sheet of a page that lies in a package, or in a folder of one.
bool may_be_bundled(const FileTree& tree, std::string_view url, const std::string& page) {
  const auto is_there = [&](std::string_view manifest) {
    return tree.exists(join_path(parent_of(page), manifest));
  };
  return is_one_of(extension_of(split_url(url).path), ".css .js .mjs .wasm") &&
         std::ranges::any_of(split("package.json ../package.json Cargo.toml", ' '), is_there);
}

} // namespace

SiteRoot site_root(const Context& run, const Input& input) {
  const Settings& settings = run.settings();
  std::string root = run.root_for(input);
  const Entry* top = run.tree().find(root);
  const bool holds_sources = is_source_tree(*top);
  if (!settings.root.empty() || (input.named_directory != nullptr && !holds_sources)) {
    return {std::move(root)};
  }
  if (has_index_page(*top, settings)) {
    // A bundler's entry page lies there too, and `/` then means more than this directory.
    return {std::move(root), top->child("package.json") != nullptr};
  }
  const Entry* outermost = top;
  for (const Entry* folder = input.entry->parent(); folder != top; folder = folder->parent()) {
    outermost = has_index_page(*folder, settings) ? folder : outermost;
  }
  return {outermost->path(), holds_sources};
}

bool is_template(const HtmlPage& page, std::string_view text, const std::string& path,
                 const SiteRoot& root) {
  const std::string_view start = trim_left(text).substr(0, 2);
  const auto has_link = [&](const auto& test) {
    return std::ranges::any_of(page.links,
                               [&](const HtmlLink& link) { return test(link.url.in(text)); });
  };
  if (is_one_of(start, "{% {{ {# <%") || text.starts_with("---\n") || text.starts_with("---\r") ||
      has_link([](std::string_view url) { return url.starts_with("$relpath"); })) {
    return true;
  }
  const std::string head = ascii_lower(text.substr(0, 4096));
  const bool is_built_page = contains(head, "name=\"generator\"");
  if (root.is_guess && !is_built_page && has_link(has_placeholder)) {
    return true;
  }
  // A built manual may have a chapter called "templates", but its pages are whole and filled in.
  const bool may_be_unfilled = !contains(head, "<html") || (root.is_guess && !is_built_page);
  return is_in_template_directory(relative_path(path, root.path)) &&
         (has_link(has_template_syntax) || (may_be_unfilled && has_template_tag(text)));
}

Resolution under_guessed_root(const Context& run, std::string_view url, const LinkContext& context,
                              Resolution resolution) {
  const auto note = [&](Reason reason, std::string help) {
    Problem missing = *resolution.problem();
    missing.help = std::move(help);
    return unjudged({reason, the_link_itself}, std::move(missing));
  };
  if (links_of(run).destination(url, context).is_routed) {
    return resolution;
  }
  // Opened from the disk, as pages among sources often are, a directory shows its files.
  if (run.tree().is_directory(links_of(run).destination(url, context).missing_path)) {
    return note(Reason::unknown_root, "it works on disk, but not on a web server");
  }
  if (url.starts_with('/')) {
    for (const std::string_view assets : {"public", "static"}) {
      const LinkContext bundled{.document = context.document,
                                .root = join_path(context.root, assets)};
      if (const Entry* file = links_of(run).destination(url, bundled).file) {
        return holds({file->path()});
      }
    }
    return note(Reason::unknown_root,
                "name the site's directory, or say with --root what \"/\" means");
  }
  if (may_be_bundled(run.tree(), url, context.document)) {
    return note(Reason::build_output, "the package's build may write it");
  }
  return resolution;
}

} // namespace doclint::html
