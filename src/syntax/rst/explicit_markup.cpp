// What starts with `..`: targets, footnotes, citations, substitution definitions and comments.

#include "characters.h"
#include "context.h"
#include "doclint/base/strings.h"
#include "markers.h"

namespace doclint::rst {
namespace {

/// The colon that ends a target's name, in the text after `.. _`.
std::size_t target_colon(std::string_view text) {
  const bool quoted = text.starts_with('`');
  for (std::size_t at = text.find(':', 1); at != npos; at = text.find(':', at + 1)) {
    const std::size_t end = text[at - 1] == ' ' ? at - 1 : at;
    if ((at + 1 < text.size() && !is_space(text[at + 1])) || is_escaped(text, at) || end == 0) {
      continue;
    }
    const char last = text[end - 1];
    if (quoted ? last == '`' && end > 2
               : !is_space(last) && (last != ':' || is_escaped(text, end - 1))) {
      return at;
    }
  }
  return npos;
}

void define_anonymous_target(Context& context, std::string_view marker, std::string_view value) {
  context.begin_element(Caption::unknown);
  if (!value.empty()) {
    parse_link_target(context, value);
  }
  context.define(Defines::anonymous, value.empty() ? marker : value, {}, collapse_spaces(value));
}

void define_named_target(Context& context, std::string_view written, std::string_view value) {
  if (written.starts_with('`')) {
    written = written.substr(1, written.size() - 2);
  }
  context.open_label(written, normalize_name(unescape(written)));
  if (value.empty()) {
    return;
  }
  // docutils gives the labels directly before `.. _name: url` that URL too.
  const LinkTarget target = parse_link_target(context, value, "target");
  for (const std::size_t index : context.open_labels) {
    Definition& definition = context.document.definitions[index];
    definition.kind = target.is_alias ? Defines::alias : Defines::url;
    definition.value = target.value;
  }
  context.open_labels.clear();
}

/// `text` follows `.. _`.
bool parse_target(Context& context, std::string_view text) {
  const std::size_t colon = target_colon(text);
  if (colon == npos || is_space(text.front())) {
    return false;
  }
  const std::string_view name = trim_right(text.substr(0, colon));
  const std::string_view value = trim(text.substr(colon + 1));
  if (name == "_") {
    define_anonymous_target(context, name, value);
  } else {
    define_named_target(context, name, value);
  }
  return true;
}

bool parse_note(Context& context, const Block& body) {
  const std::string_view line = body.lines.front().text;
  const char first = char_at(line, 1);
  const std::size_t end = first == '*' ? 2 : simple_name_end(line, first == '#' ? 2 : 1);
  if (end == 1 || word_marker(line.substr(end), "]") == 0) {
    return false;
  }
  const std::string_view label = line.substr(1, end - 1);
  context.begin_element(Caption::none);
  if (first == '*') {
    context.define(Defines::symbol_note, label, {});
  } else if (first == '#' || all_digits(label)) {
    context.define(Defines::footnote, label, normalize_name(label.substr(first == '#' ? 1 : 0)));
  } else {
    context.define(Defines::citation, label, normalize_name(label), std::string(label));
  }
  body.lines.front().text = trim_left(line.substr(end + 1));
  parse_blocks(context, body);
  return true;
}

bool parse_substitution(Context& context, const Block& body) {
  const std::string_view text = body.text();
  std::size_t bar = text.find('|', 2);
  while (bar != npos && (is_space(text[bar - 1]) || is_escaped(text, bar) ||
                         (bar + 1 < text.size() && !is_space(text[bar + 1])))) {
    bar = text.find('|', bar + 1);
  }
  if (bar == npos || is_space(text[1])) {
    return false;
  }
  const std::string_view name = text.substr(1, bar - 1);
  const std::string_view rest = trim_left(text.substr(bar + 1));
  if (rest.empty()) {
    return false;
  }
  std::size_t at = 0;
  while (body.is_blank(at) || &body.lines[at].text.back() < rest.data()) {
    ++at;
  }
  Line& line = body.lines[at];
  line.text.remove_prefix(span_within(line.text, rest).begin);
  if (directive_marker(line.text) == 0) {
    return false;
  }
  context.begin_element(Caption::none);
  context.define(Defines::substitution, name, collapse_spaces(unescape(name)));
  parse_directive(context, body.part(at, body.size()));
  return true;
}

bool parse_construct(Context& context, const Block& body) {
  const std::string_view line = body.lines.front().text;
  if (line.starts_with('[')) {
    return parse_note(context, body);
  }
  if (line.starts_with('|')) {
    return parse_substitution(context, body);
  }
  if (directive_marker(line) == 0) {
    return false;
  }
  parse_directive(context, body);
  return true;
}

} // namespace

std::size_t parse_explicit_markup(Context& context, const Block& block, std::size_t at) {
  const std::string_view line = block.lines[at].text;
  const std::string_view rest = trim_left(line.substr(2));
  if (rest.starts_with('_')) {
    std::size_t end = at + 1;
    while (block.is_indented(end)) {
      ++end;
    }
    if (parse_target(context, block.part(at, end).text().substr(line.size() - rest.size() + 1))) {
      return end;
    }
  }
  // A lone `..` before a blank line takes no indented text with it.
  const bool is_lone = rest.empty() && block.is_blank(at + 1);
  const std::size_t end = at + 1 + (is_lone ? 0 : block.indented(at + 1).size());
  const Block whole = block.part(at, end);
  const std::string_view written = whole.text();
  if (!parse_construct(context, whole.after_marker(0, 2))) {
    context.begin_element(Caption::none);
    context.surroundings.comment(context.mode.text->to_file(written));
  }
  return end;
}

std::size_t parse_anonymous_target(Context& context, const Block& block, std::size_t at) {
  const std::string_view marker = block.lines[at].text.substr(0, 2);
  const Block body = block.paragraph_after_marker(at, marker.size());
  define_anonymous_target(context, marker, body.text());
  return at + body.size();
}

LinkTarget parse_link_target(Context& context, std::string_view written, std::string_view role) {
  const std::size_t size = written.size();
  if (size > 3 && written.starts_with('`') && written.ends_with("`_")) {
    return refer_to_name(context, written.substr(1, size - 3));
  }
  if (size > 1 && written.ends_with('_') && simple_name_end(written, 0) == size - 1) {
    return refer_to_name(context, written.substr(0, size - 1));
  }
  return refer_to_url(context, written, role);
}

LinkTarget refer_to_name(Context& context, std::string_view written) {
  const DocumentLink& added =
      context.refer(Lookup::target, written, collapse_spaces(unescape(written)));
  return {normalize_name(added.target), true};
}

LinkTarget refer_to_url(Context& context, std::string_view written, std::string_view role) {
  std::string url = unescape_url(written);
  const bool is_email = contains(url, '@') && url.find_first_of(":/") == npos;
  if (!is_email) {
    context.refer(Lookup::url, written, url, role);
  }
  return {std::move(url), false};
}

} // namespace doclint::rst
