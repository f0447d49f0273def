// Splits a directive into argument, options and content, and parses the markup in them.

#include "directive.h"
#include "doclint/base/strings.h"
#include "markers.h"

#include <algorithm>

namespace doclint::rst {
namespace {

bool takes_argument(Shape shape) {
  return shape != Shape::admonition && shape != Shape::parsed_literal &&
         shape != Shape::replacement && shape != Shape::glossary && shape != Shape::toctree;
}

/// Reads the options from `at` on, blanks their lines, and returns the line after them.
std::size_t take_options(const Block& block, std::size_t at, Directive& directive) {
  while (!block.is_blank(at)) {
    const std::string_view line = block.lines[at].text;
    const std::size_t marker = field_marker(line);
    if (marker == 0) {
      break;
    }
    const Block rest{block.lines, std::max(block.margin, block.lines[at].indent)};
    const Block value = rest.paragraph_after_marker(at, marker);
    directive.options.push_back({line.substr(1, marker - 2), value.text()});
    std::ranges::fill(value.lines, Line{});
    at += value.size();
  }
  return at;
}

Directive split_directive(const Context& context, const Block& block) {
  Line& first = block.lines.front();
  const std::size_t marker = directive_marker(first.text);
  const std::string_view name = trim_right(first.text.substr(0, marker - 2));
  Directive directive{.name = ascii_lower(name), .written_name = name};
  directive.shape = shape_in(context, directive.name);
  first.text = trim_left(first.text.substr(marker));
  if (directive.shape == Shape::replacement) {
    directive.content = block;
    return directive;
  }
  const std::size_t begin = first.is_blank() ? 1 : 0;
  std::size_t options = begin;
  while (!block.is_blank(options) &&
         (block.is_indented(options) || field_marker(block.lines[options].text) == 0)) {
    ++options;
  }
  const std::size_t content = take_options(block, options, directive);
  if (takes_argument(directive.shape)) {
    directive.argument = block.part(begin, options).text();
    directive.content = block.part(content, block.size());
  } else {
    directive.content = block;
  }
  return directive;
}

void parse_glossary(Context& context, const Block& content) {
  for (std::size_t at = 0; at < content.size();) {
    if (!content.is_flush(at)) {
      ++at;
      continue;
    }
    const std::string_view line = content.lines[at].text;
    const Block definition = content.indented(at + 1);
    if (word_marker(line, "..") == 0) {
      const std::string_view term = trim_right(line.substr(0, line.find(" : ")));
      context.define(Defines::term, term, collapse_spaces(parse_inline_to_text(context, term)));
      parse_blocks(context, definition);
    }
    at += 1 + definition.size();
  }
}

void parse_argument(Context& context, const Directive& directive) {
  const std::string_view argument = directive.argument;
  switch (directive.shape) {
  case Shape::titled:
  case Shape::rubric:
  case Shape::table:
  case Shape::csv_table:
    parse_inline(context, argument);
    break;
  case Shape::version:
    parse_inline(context,
                 argument.substr(std::min(argument.find_first_of(" \n"), argument.size())));
    break;
  case Shape::contents:
    if (!argument.empty()) {
      context.define(Defines::topic, argument,
                     normalize_name(parse_inline_to_text(context, argument)));
    } else {
      context.define(Defines::topic, context.mode.text->text().substr(0, 0), "contents");
    }
    break;
  case Shape::literal:
  case Shape::literal_include:
    parse_inline(context, directive.option("caption"));
    break;
  default:
    break;
  }
}

void parse_content(Context& context, const Directive& directive) {
  switch (directive.shape) {
  case Shape::unknown:
    context.mode.tentative = true;
    // What looks like an argument may be the first paragraph, and may define names.
    parse_inline(context, directive.argument);
    parse_blocks(context, directive.content);
    break;
  case Shape::parsed_literal:
    context.mode.has_prose = false;
    parse_inline(context, directive.content.text());
    break;
  case Shape::replacement:
    parse_inline(context, directive.content.text());
    break;
  case Shape::glossary:
    parse_glossary(context, Block::of(directive.content.lines));
    break;
  case Shape::csv_table:
    parse_csv_table(context, directive);
    break;
  case Shape::setting:
    if (directive.name.ends_with("module")) {
      parse_blocks(context, directive.content);
    }
    break;
  case Shape::literal:
  case Shape::raw:
  case Shape::image:
  case Shape::toctree:
  case Shape::include:
  case Shape::literal_include:
    break;
  default:
    parse_blocks(context, directive.content);
  }
}

} // namespace

void parse_directive(Context& context, const Block& block) {
  const Directive directive = split_directive(context, block);
  const ModeScope scope(context);
  apply_directive(context, directive);
  parse_argument(context, directive);
  parse_content(context, directive);
}

} // namespace doclint::rst
