// What directives name and refer to, whether reStructuredText or MyST wrote them.

#include "characters.h"
#include "directive.h"
#include "doclint/base/strings.h"

#include <algorithm>
#include <charconv>

namespace doclint::rst {
namespace {

Caption caption_of(const Directive& directive) {
  const auto present_if = [](bool condition) {
    return condition ? Caption::present : Caption::none;
  };
  switch (directive.shape) {
  case Shape::rubric:
    return Caption::present;
  case Shape::figure:
    return present_if(!directive.content.text().empty());
  case Shape::table:
  case Shape::csv_table:
    return present_if(!directive.argument.empty());
  case Shape::literal:
  case Shape::literal_include:
  case Shape::toctree:
    return present_if(directive.has("caption"));
  case Shape::unknown:
  case Shape::wrapper:
  case Shape::glossary:
    return Caption::unknown;
  default:
    return directive.name.starts_with("auto") ? Caption::unknown : Caption::none;
  }
}

/// A path may be wrapped over lines.
std::string joined_path(std::string_view written) {
  std::string path;
  for (const std::string_view line : split(written, '\n')) {
    path += trim(line);
  }
  return path;
}

void refer_to_file(Context& context, const Directive& directive, std::string_view written) {
  if (!written.empty()) {
    context.refer(Lookup::file, written, joined_path(written), directive.name);
  }
}

std::optional<DocumentLink> text_marker(const Context& context, const Directive& directive,
                                        std::string_view option, std::string_view other_option) {
  const std::string_view name = directive.has(option) ? option : other_option;
  const std::string_view text = directive.option(name);
  if (text.empty() || contains(text, '\n')) {
    return std::nullopt;
  }
  DocumentLink marker = context.make_link(Lookup::none, text, std::string(text), name);
  marker.kind = LinkKind::resource;
  return marker;
}

std::optional<long> number_option(const Directive& directive, std::string_view option) {
  const std::string_view text = directive.option(option);
  long number = 0;
  const auto result = std::from_chars(text.data(), text.data() + text.size(), number);
  return result.ec == std::errc() ? std::optional(number) : std::nullopt;
}

Include::Content included_content(const Context& context, const Directive& directive) {
  if (directive.shape == Shape::literal_include || directive.has("literal") ||
      directive.has("code")) {
    return Include::Content::literal;
  }
  const bool is_markdown = directive.has("parser")
                               ? !is_one_of(directive.option("parser"), "rst restructuredtext")
                               : context.mode.dialect == Dialect::myst;
  return is_markdown ? Include::Content::myst : Include::Content::rst;
}

void apply_include(Context& context, const Directive& directive) {
  const std::string_view path = directive.argument;
  if (path.starts_with('<') && path.ends_with('>')) {
    context.document.standard_includes.emplace_back(path.substr(1, path.size() - 2),
                                                    context.place_of(path));
  } else if (!path.empty()) {
    context.surroundings.include(
        {.path = context.make_link(Lookup::file, path, joined_path(path), directive.name),
         .content = included_content(context, directive),
         .start = text_marker(context, directive, "start-after", "start-at"),
         .end = text_marker(context, directive, "end-before", "end-at"),
         .start_line = number_option(directive, "start-line"),
         .end_line = number_option(directive, "end-line")});
  }
  refer_to_file(context, directive, directive.option("diff"));
}

void apply_image(Context& context, const Directive& directive) {
  if (!directive.argument.empty()) {
    context.refer(Lookup::image, directive.argument, unescape_url(directive.argument),
                  directive.name);
  }
  if (const std::string_view target = directive.option("target"); !target.empty()) {
    parse_link_target(context, target);
  }
}

void apply_toctree(Context& context, const Directive& directive) {
  context.document.uses_sphinx_markup = true;
  context.document.has_toctree = true;
  const bool globs = directive.has("glob");
  for (const Line& line : directive.content.lines) {
    std::string_view entry = line.text;
    const std::size_t open = entry.ends_with('>') ? entry.find('<', 1) : npos;
    if (open != npos) {
      entry = entry.substr(open + 1, entry.size() - open - 2);
    }
    if (contains(entry, "://")) {
      context.refer(Lookup::url, entry, std::string(entry), directive.name);
    } else if (!entry.empty() && entry != "self") {
      const bool is_pattern = globs && open == npos && entry.find_first_of("*?[") != npos;
      context.refer(is_pattern ? Lookup::toctree_glob : Lookup::toctree_entry, entry,
                    std::string(entry), directive.name);
    }
  }
}

void apply_raw(Context& context, const Directive& directive) {
  refer_to_file(context, directive, directive.option("file"));
  if (!contains(ascii_lower(directive.argument), "html")) {
    return;
  }
  if (const std::string_view html = directive.content.text(); html.empty()) {
    keep_first(context.document.unknown_ids,
               Doubt{Reason::unread_text, context.place_of(directive.written_name)});
  } else if (!context.mode.tentative) {
    const Span span = span_within(context.mode.text->text(), html);
    context.surroundings.embed(context.mode.text->slice(span.begin, span.end), Dialect::html,
                               context.mode.file);
  }
}

void apply_name(Context& context, const Directive& directive) {
  const std::string_view name = directive.option("name");
  // An equation's name is for `:eq:`, and an unknown directive may mean anything by the option.
  if (!name.empty() && directive.name != "math") {
    Definition& label = context.define(Defines::label, name, normalize_name(name));
    label.caption = caption_of(directive);
    label.tentative |= directive.shape == Shape::unknown;
  }
}

void note_unseen_ids(Context& context, const Directive& directive) {
  Document& document = context.document;
  if (directive.shape == Shape::description || directive.name == "productionlist" ||
      directive.name.ends_with("module") || directive.name.starts_with("doxygen")) {
    if (!document.api_ids) {
      document.api_ids = Doubt{Reason::api_name, context.place_of(directive.written_name)};
    }
  } else if (directive.shape == Shape::unknown && !document.unknown_ids) {
    document.unknown_ids = Doubt{Reason::extension, context.place_of(directive.written_name)};
  }
}

void apply_by_name(Context& context, const Directive& directive) {
  if (directive.name == "default-role") {
    context.default_role = directive.argument;
  } else if (directive.name == "autosummary" && directive.has("toctree")) {
    context.document.generated_directories.emplace_back(directive.option("toctree"),
                                                        context.place_of(directive.written_name));
  } else if (directive.name.starts_with("auto") || directive.name.starts_with("doxygen")) {
    keep_first(context.document.code_comments,
               Doubt{Reason::extension, context.place_of(directive.written_name)});
  } else if (directive.shape == Shape::unknown && contains(directive.name, "include")) {
    keep_first(context.document.foreign_include,
               Doubt{Reason::extension, context.place_of(directive.written_name)});
  }
}

} // namespace

bool Directive::has(std::string_view option) const {
  return std::ranges::find(options, option, &DirectiveOption::name) != options.end();
}

std::string_view Directive::option(std::string_view option) const {
  const auto known = std::ranges::find(options, option, &DirectiveOption::name);
  return known == options.end() ? std::string_view() : known->value;
}

void apply_directive(Context& context, const Directive& directive) {
  if (directive.shape != Shape::setting && directive.shape != Shape::include) {
    context.begin_element(caption_of(directive));
  }
  note_unseen_ids(context, directive);
  apply_name(context, directive);
  record_directive(context, directive);
  define_objects(context, directive);
  refer_from_design(context, directive);
  switch (directive.shape) {
  case Shape::include:
  case Shape::literal_include:
    apply_include(context, directive);
    break;
  case Shape::image:
  case Shape::figure:
    apply_image(context, directive);
    break;
  case Shape::toctree:
    apply_toctree(context, directive);
    break;
  case Shape::raw:
    apply_raw(context, directive);
    break;
  case Shape::csv_table:
    refer_to_file(context, directive, directive.option("file"));
    break;
  default:
    apply_by_name(context, directive);
  }
}

} // namespace doclint::rst
