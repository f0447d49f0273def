#include "site_pages.h"

#include "../settings_file.h"

#include "doclint/base/paths.h"
#include "doclint/syntax/markdown/front_matter.h"
#include "doclint/syntax/markdown/mdx.h"

#include <algorithm>
#include <charconv>

namespace doclint::markdown {
namespace {

void add_page_link(std::string_view text, std::string_view target, std::string_view role,
                   Page& page) {
  const Span span = span_within(text, target);
  if (!target.empty()) {
    page.links.push_back({.kind = role == "setting" ? LinkKind::link : LinkKind::resource,
                          .dialect = Dialect::markdown,
                          .target = std::string(target),
                          .span = span,
                          .whole = span,
                          .role = std::string(role)});
  }
}

/// `<!-- @include: ./part.md#region{3,} -->` and `<<< @/snippet.js#region{2} [title]`.
void add_vitepress_includes(std::string_view text, Page& page) {
  if (!contains(text, "@include:") && !contains(text, "<<<")) {
    return;
  }
  const MdxParts parts = split_mdx(text);
  const auto file_in = [](std::string_view argument) {
    return trim(argument.substr(0, std::min(argument.find_first_of("#{"), argument.find(" ["))));
  };
  for (const Span comment : parts.comments) {
    const std::string_view inside = trim(comment.in(text).substr(4));
    if (inside.starts_with("@include:")) {
      add_page_link(text, file_in(inside.substr(9, inside.size() - 12)), "import", page);
      page.outline.insertions.push_back({Insertion::Kind::tag, comment});
    }
  }
  std::ranges::sort(page.outline.insertions, {}, &Insertion::span);
  auto code = parts.code_blocks.begin();
  for (const std::string_view line : split(text, '\n')) {
    const Span span = span_within(text, line);
    while (code != parts.code_blocks.end() && code->end < span.begin) {
      ++code;
    }
    if (trim(line).starts_with("<<< ") &&
        (code == parts.code_blocks.end() || code->begin > span.begin)) {
      add_page_link(text, file_in(trim(line).substr(4)), "code_import", page);
    }
  }
}

void add_front_matter_links(std::string_view text, const YamlValue& front, Generator generator,
                            Page& page) {
  const std::vector<std::string_view> lines = split(front_matter(text), '\n');
  const auto add = [&](const YamlValue& owner) {
    const YamlValue& link = owner["link"];
    const std::string_view line = link.line - 1 < lines.size() ? lines[link.line - 1] : "";
    if (const std::size_t at = line.rfind(link.text); at != npos && !link.text.empty()) {
      // Starlight takes these as they are, and VitePress as it takes those of its menus.
      add_page_link(text, line.substr(at, link.text.size()), "setting", page);
      page.links.back().role = generator == Generator::starlight ? "a" : "setting";
    }
  };
  std::ranges::for_each(front["hero"]["actions"].items, add);
  std::ranges::for_each(front["features"].items, add);
  add(front["prev"]);
  add(front["next"]);
}

/// Docusaurus takes `pathname://` off, and leaves the rest to the browser.
void unwrap_pathnames(Page& page) {
  constexpr std::string_view scheme = "pathname://";
  for (Link& link : page.links) {
    if (link.target.starts_with(scheme) && link.span.size() > scheme.size()) {
      link.target.erase(0, scheme.size());
      link.span.begin += scheme.size();
      link.form = LinkForm::other;
      link.role = link.kind == LinkKind::link ? "Link" : "img";
    }
  }
}

/// Where the text of line `number`, counted from 1, starts.
std::size_t start_of_line(std::string_view text, std::size_t number) {
  std::size_t at = 0;
  for (; number > 1 && at < text.size(); --number) {
    at = std::min(text.find('\n', at), text.size() - 1) + 1;
  }
  return at;
}

std::string_view text_of_region(std::string_view text, std::string_view name) {
  std::size_t begin = npos;
  for (const std::string_view line : split(text, '\n')) {
    const std::string mark = line.starts_with("<!--") ? replace_all(line, " ", "") : "";
    if (mark == "<!--#region" + std::string(name) + "-->") {
      begin = std::min<std::size_t>(span_within(text, line).end + 1, text.size());
    } else if (begin != npos && mark == "<!--#endregion" + std::string(name) + "-->") {
      return text.substr(begin, span_within(text, line).begin - begin);
    }
  }
  return text;
}

} // namespace

StringSet imported_documents(const Context& run, const SiteMap& map) {
  StringSet documents;
  const auto add_imports_of = [&](const std::string& file) {
    const std::string text = run.files().try_read_text(file).value_or("");
    if (!contains(text, ".md") || (!contains(text, "import ") && !contains(text, "@include:"))) {
      return;
    }
    const bool is_document = format_of(file) == Format::markdown;
    for (const JsImport& name : is_document ? split_mdx(text).imports : read_js_imports(text)) {
      documents.insert(imported_path(map, file, name.module));
    }
    Page page;
    if (map.generator == Generator::vitepress) {
      add_vitepress_includes(text, page);
    }
    for (const Link& link : page.links) {
      documents.insert(link.role == "import" ? imported_path(map, file, link.target) : "");
    }
  };
  for (const auto& [file, address] : map.pages) {
    add_imports_of(file);
  }
  const std::string sources = map.directory + "/src";
  for (const std::string& name : files_under(run, sources, ".astro .jsx .mdx .tsx")) {
    if (const std::string file = join_path(sources, name); !map.pages.contains(file)) {
      add_imports_of(file);
    }
  }
  return documents;
}

std::string_view selected_text(std::string_view text, std::string_view selection) {
  const std::size_t range = selection.find('{');
  if (selection.starts_with('#')) {
    text = text_of_region(text, trim(selection.substr(1, range - 1)));
  }
  const auto number_after = [&](char sign, std::size_t number) {
    const std::string_view digits = selection.substr(selection.find(sign) + 1);
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
  };
  if (range != npos && contains(selection, ',')) {
    text = text.substr(0, start_of_line(text, number_after(',', text.size()) + 1));
    text.remove_prefix(start_of_line(text, number_after('{', 1)));
  }
  return text;
}

Page read_site_page(const SiteMap& map, const std::string& path, std::string_view text) {
  const YamlValue front = read_front_matter(path, text).root;
  MarkdownFlavor flavor{map.generator};
  const bool is_plain = map.is_md_plain || front["mdx"]["format"].text == "md";
  flavor.is_mdx = map.generator == Generator::docusaurus && !is_plain;
  Page page = read_page(path, text, flavor);
  // The reader of MDX also finds the ids that Docusaurus takes from comments in CommonMark.
  if (map.generator == Generator::docusaurus && is_plain && contains(text, "<!-- #")) {
    flavor.is_mdx = true;
    page.anchors = read_page(path, text, flavor).anchors;
  }
  page.anchors.doubt.reset();
  if (map.generator == Generator::vitepress) {
    add_vitepress_includes(text, page);
  }
  if (map.generator == Generator::docusaurus) {
    unwrap_pathnames(page);
  } else {
    add_front_matter_links(text, front, map.generator, page);
  }
  return page;
}

std::string imported_path(const SiteMap& map, const std::string& file, std::string_view name) {
  if (name.starts_with("@site/")) {
    return join_path(map.directory, name.substr(6));
  }
  if (!name.starts_with('@') && !name.starts_with('~')) {
    return join_path(parent_of(file), "./" + std::string(name));
  }
  // Other aliases are the project's own. By custom `~/a` and `@a` are `src/a`.
  const std::string& top = map.generator == Generator::vitepress
                               ? map.sections.front().directories.front()
                               : map.directory;
  return join_path(top, (map.generator == Generator::vitepress ? "./" : "src/") +
                            std::string(name.substr(1)));
}

} // namespace doclint::markdown
