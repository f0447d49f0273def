// Paragraphs, titles, lists and literal blocks: the Body, Text and Line states of docutils.

#include "characters.h"
#include "context.h"
#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "markers.h"

#include <algorithm>

namespace doclint::rst {
namespace {

/// An underline this long makes a title even if the title is wider.
constexpr std::size_t sure_adornment = 4;

bool adorns(std::string_view adornment, std::string_view title) {
  return is_adornment(adornment) &&
         (adornment.size() >= sure_adornment || display_width(title) <= adornment.size());
}

void parse_title(Context& context, std::string_view title, std::pair<char, bool> style) {
  auto& styles = context.title_styles;
  const auto level = static_cast<std::size_t>(std::ranges::find(styles, style) - styles.begin());
  if (level == styles.size()) {
    styles.push_back(style);
  }
  context.begin_element(Caption::present);
  const ModeScope scope(context);
  context.mode.fixed_width = true;
  const std::string text = parse_inline_to_text(context, title);
  context.define(Defines::title, title, normalize_name(text), std::string(title)).level =
      static_cast<std::uint32_t>(level + 1);
}

std::size_t skip_literal_block(const Block& block, std::size_t at) {
  const Block indented = block.indented(at);
  at += indented.size();
  if (!indented.text().empty() || block.is_blank(at)) {
    return at;
  }
  const char quote = block.lines[at].text.front();
  while (is_punctuation(quote) && block.is_flush(at) && block.lines[at].text.front() == quote) {
    ++at;
  }
  return at;
}

std::size_t parse_nested(Context& context, const Block& nested, std::size_t at, Caption caption) {
  context.begin_element(caption);
  parse_blocks(context, nested);
  return at + nested.size();
}

std::size_t parse_paragraph(Context& context, const Block& block, std::size_t at) {
  std::size_t end = at + 1;
  while (block.is_flush(end)) {
    ++end;
  }
  const std::string_view text = block.part(at, end).text();
  if (text != "::") {
    context.begin_element(Caption::none);
    parse_inline(context, text);
  }
  const bool literal_follows = text.ends_with("::") && !is_escaped(text, text.size() - 2);
  return literal_follows ? skip_literal_block(block, end) : end;
}

/// A line with no marker: a title, a term or a paragraph, as the next line decides.
std::size_t parse_plain_line(Context& context, const Block& block, std::size_t at) {
  const std::string_view line = block.lines[at].text;
  if (block.is_indented(at + 1)) {
    context.begin_element(Caption::present);
    parse_inline(context, line);
    return parse_nested(context, block.indented(at + 1), at + 1, Caption::none);
  }
  if (block.is_flush(at + 1) && adorns(block.lines[at + 1].text, line)) {
    parse_title(context, line, {block.lines[at + 1].text.front(), false});
    return at + 2;
  }
  return parse_paragraph(context, block, at);
}

/// An overline or a transition.
std::size_t parse_adornment(Context& context, const Block& block, std::size_t at) {
  const std::string_view line = block.lines[at].text;
  if (!block.is_blank(at + 1) && block.is_flush(at + 2) && block.lines[at + 2].text == line &&
      adorns(line, block.lines[at + 1].text)) {
    parse_title(context, block.lines[at + 1].text, {line.front(), true});
    return at + 3;
  }
  if (line.size() < sure_adornment) {
    return parse_plain_line(context, block, at);
  }
  context.begin_element(Caption::none);
  return at + 1;
}

std::size_t list_marker(const Block& block, std::size_t at) {
  if (const std::size_t bullet = bullet_marker(block.lines[at].text)) {
    return bullet;
  }
  const std::size_t enumerator = enumerator_marker(block.lines[at].text);
  const bool is_sentence =
      enumerator != 0 && block.is_flush(at + 1) && enumerator_marker(block.lines[at + 1].text) == 0;
  return is_sentence ? 0 : enumerator;
}

std::size_t parse_element(Context& context, const Block& block, std::size_t at) {
  const std::string_view line = block.lines[at].text;
  if (block.is_indented(at)) {
    return parse_nested(context, block.indented(at), at, Caption::none);
  }
  if (const std::size_t marker = list_marker(block, at)) {
    // A label between two items goes to the next item, which has no title either.
    return parse_nested(context, block.list_item(at, marker), at, Caption::none);
  }
  if (!is_punctuation(line.front())) {
    return parse_plain_line(context, block, at);
  }
  if (const std::size_t marker = field_marker(line)) {
    parse_inline(context, line.substr(1, marker - 2));
    return parse_nested(context, block.after_marker(at, marker), at, Caption::present);
  }
  if (const std::size_t marker = option_marker(line)) {
    return parse_nested(context, block.after_marker(at, marker), at, Caption::none);
  }
  if (word_marker(line, ">>>") != 0) {
    context.begin_element(Caption::none);
    return block.next_blank(at);
  }
  if (word_marker(line, "|") != 0) {
    const Block verse = block.paragraph_after_marker(at, 1);
    context.begin_element(Caption::none);
    parse_inline(context, verse.text());
    return at + verse.size();
  }
  if (is_grid_border(line)) {
    return parse_grid_table(context, block, at);
  }
  if (is_simple_table_top(line)) {
    return parse_simple_table(context, block, at);
  }
  if (word_marker(line, "..") != 0) {
    return parse_explicit_markup(context, block, at);
  }
  if (word_marker(line, "__") != 0) {
    return parse_anonymous_target(context, block, at);
  }
  return is_adornment(line) ? parse_adornment(context, block, at)
                            : parse_plain_line(context, block, at);
}

} // namespace

void parse_blocks(Context& context, const Block& block) {
  const ModeScope scope(context);
  std::size_t at = 0;
  while (at < block.size() && block.is_blank(at)) {
    ++at;
  }
  if (at == block.size() || !context.descend(block.lines[at].text)) {
    return;
  }
  while (at < block.size()) {
    at = block.is_blank(at) ? at + 1 : parse_element(context, block, at);
  }
}

void parse_text(Context& context, const MappedText& text) {
  const ModeScope scope(context);
  context.mode.text = &text;
  std::vector<Line> lines = split_lines(text.text());
  parse_blocks(context, Block::of(lines));
}

} // namespace doclint::rst
