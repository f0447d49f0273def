#include "page_ids.h"

#include "site_pages.h"

#include "doclint/base/paths.h"
#include "doclint/base/unicode.h"
#include "doclint/syntax/javascript/lexer.h"

#include <algorithm>
#include <array>

namespace doclint::markdown {
namespace {

/// The partials and components that one page may show.
constexpr std::size_t most_page_parts = 500;

/// The same for `MyTable` and `my-table`.
std::string component_key(std::string_view name) { return replace_all(ascii_lower(name), "-", ""); }

std::string_view ids_of_layout(Generator generator) {
  if (generator == Generator::docusaurus) {
    return "__docusaurus";
  }
  return generator == Generator::starlight ? "_top" : "app VPContent";
}

/// The components of the generators' own themes make no id but that of their `id`.
bool is_generators_module(std::string_view module) {
  return module.starts_with("@theme/") || module.starts_with("@docusaurus/") ||
         module == "@astrojs/starlight/components";
}

void add_attribute_ids(const JsxElement& element, bool may_spell, const Doubt& doubt,
                       PageNames& names) {
  for (const auto& [name, value, kind] : element.attributes) {
    const bool is_literal = kind == JsxAttribute::Kind::literal;
    if (name == ":id" || (name == "id" && !is_literal)) {
      keep_first(names.unread_ids, doubt);
    } else if (may_spell && is_literal && !is_one_of(name, "class className href src to type")) {
      names.add_spelled(value, doubt);
    }
  }
}

} // namespace

const StringMap<std::string>& SiteIds::theme_components() const {
  return theme_components_.get([&] {
    StringMap<std::string> files;
    for (const std::string& directory : {map_.directory + "/.vitepress", map_.directory}) {
      for (const std::string& name : files_under(run_, directory, ".vue")) {
        files.emplace(component_key(without_extension(file_name_of(name))),
                      join_path(directory, name));
      }
    }
    return files;
  });
}

SiteIds::Part SiteIds::read_document(const std::string& file, std::string_view text) const {
  Page page = read_site_page(map_, file, text);
  Part part{{std::move(page.anchors)}};
  if (map_.generator == Generator::vitepress) {
    for (const std::string& label : page.outline.labels) {
      part.names.included_labels.insert(case_fold(label));
    }
    for (const Link& link : page.links) {
      if (link.role == "import") {
        const std::string_view rest = text.substr(link.span.end);
        part.shown_files.push_back({imported_path(map_, file, link.target),
                                    std::string(trim(rest.substr(0, rest.find("-->"))))});
      }
    }
  }
  if (map_.generator != Generator::starlight || is_mdx_file(file)) {
    add_elements(file, text, part);
  }
  return part;
}

void SiteIds::add_elements(const std::string& file, std::string_view text, Part& part) const {
  const bool is_vue = map_.generator == Generator::vitepress;
  const MdxParts parts = split_mdx(text);
  if (parts.computed_heading && !is_vue) {
    part.names.unread_ids = Doubt{Reason::unread_text, {file, *parts.computed_heading}};
  }
  StringMap<std::string_view> modules;
  for (const JsImport& name : parts.imports) {
    modules.emplace(component_key(name.local), name.module);
  }
  StringSet seen;
  for (const JsxElement& element : parts.elements) {
    if (run_.settings().adds_no_names.contains(element.name)) {
      continue;
    }
    const bool is_component = element.is_component() || contains(element.name, '-');
    const std::string key = component_key(element.name.substr(0, element.name.find('.')));
    const auto module = modules.find(key);
    const bool is_imported = module != modules.end();
    add_attribute_ids(element,
                      is_component && !(is_imported && is_generators_module(module->second)),
                      {Reason::extension,
                       {file, span_within(text, element.name).begin},
                       std::string(element.name)},
                      part.names);
    if (!is_component || !seen.insert(key).second) {
      continue;
    }
    if (is_imported) {
      const std::string path = imported_path(map_, file, module->second);
      const Entry* found = module_at(run_.tree(), path);
      if (found != nullptr || format_of(path) == Format::markdown) {
        part.shown_files.push_back({found != nullptr ? found->path() : path});
      }
    } else if (is_vue && theme_components().contains(key)) {
      part.shown_files.push_back({theme_components().at(key)});
    }
  }
}

/// Finds the `id` attributes in a component of React, Astro or Vue. One that reads
/// `location.hash` may give any fragment a meaning.
SiteIds::Part SiteIds::read_component(const std::string& file, std::string_view text) const {
  Part part;
  JsLexer lexer(text);
  std::array<JsToken, 4> last{};
  for (last[3] = lexer.next(); last[3].kind != JsToken::Kind::end; last[3] = lexer.next()) {
    const auto& [before, name, sign, value] = last;
    const bool is_attribute =
        name.is("id") && sign.is("=") && sign.text.data() == name.text.data() + 2;
    if (is_attribute && value.kind == JsToken::Kind::string && !before.is(":")) {
      part.names.anchors.ids.emplace(value.text.substr(1, value.text.size() - 2));
    } else if (is_attribute || (name.is("location") && value.is("hash"))) {
      keep_first(part.names.unread_ids,
                 Doubt{Reason::unread_text, {file, span_within(text, name.text).begin}});
    }
    std::shift_left(last.begin(), last.end(), 1);
  }
  for (const JsImport& name : read_js_imports(text)) {
    if (const Entry* module = module_at(run_.tree(), imported_path(map_, file, name.module))) {
      part.shown_files.push_back({module->path()});
    }
  }
  return part;
}

const SiteIds::Part& SiteIds::part_of(const ShownFile& shown) const {
  return parts_.get(shown.key(), [&] {
    const std::string& file = shown.path;
    const bool is_document = format_of(file) == Format::markdown;
    if (!is_document && !is_one_of(extension_of(file), ".astro .js .jsx .svelte .ts .tsx .vue")) {
      return Part{};
    }
    const auto text = run_.tree().exists(file) && run_.may_quote(file)
                          ? run_.files().try_read_text(file)
                          : std::nullopt;
    if (!text) {
      const Doubt unread{Reason::unread_text, {file}};
      return Part{{.unread_ids = unread, .unread_labels = unread}};
    }
    return is_document ? read_document(file, selected_text(*text, shown.selection))
                       : read_component(file, *text);
  });
}

PageNames SiteIds::of_page(const std::string& file) const {
  PageNames page{{.file = file}};
  StringSet& ids = page.anchors.ids;
  StringMap<std::size_t> repeats;
  std::vector<ShownFile> files{{file}};
  StringSet seen{files.front().key()};
  for (std::size_t next = 0; next < files.size() && next < most_page_parts; ++next) {
    const Part& part = part_of(files[next]);
    for (const std::string& id : part.names.anchors.ids) {
      // VitePress numbers a heading that an included file repeats.
      for (std::string numbered = id;
           !ids.insert(numbered).second && map_.generator == Generator::vitepress;) {
        numbered = id + "-" + std::to_string(++repeats[id]);
      }
      // Astro 5 drops the final hyphen of an id, and Astro 6 keeps it.
      if (map_.generator == Generator::starlight && id.ends_with('-')) {
        ids.insert(id.substr(0, id.size() - 1));
      }
    }
    keep_first(page.unread_ids, part.names.unread_ids);
    keep_first(page.unread_labels, part.names.unread_labels);
    page.spelled.insert(part.names.spelled.begin(), part.names.spelled.end());
    page.included_labels.insert(part.names.included_labels.begin(),
                                part.names.included_labels.end());
    std::ranges::copy_if(part.shown_files, std::back_inserter(files),
                         [&](const ShownFile& shown) { return seen.insert(shown.key()).second; });
  }
  for (const std::string_view id : split(ids_of_layout(map_.generator), ' ')) {
    ids.emplace(id);
  }
  if (files.size() > most_page_parts) {
    keep_first(page.unread_ids, Doubt{Reason::unread_text, {file}});
  }
  // A partial's `#a` may be on the page that shows it.
  if (!map_.pages.contains(file)) {
    keep_first(page.unread_ids, Doubt{Reason::page_template, {file}});
  }
  page.anchors.doubt = map_.unknown_ids;
  return page;
}

} // namespace doclint::markdown
