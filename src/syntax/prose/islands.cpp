#include "doclint/syntax/prose/islands.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint {
namespace {

/// A closer is looked for no further than this, so that unclosed openers stay linear.
constexpr std::size_t longest_inline_island = 500;
constexpr std::size_t longest_display_formula = 4000;

/// What may stand before the text on a line of a comment or a block quote.
constexpr std::string_view line_margin = " \t\r/*!>";

bool opens_its_line(std::string_view text, std::size_t at) {
  return at == 0 || char_at(text, text.find_last_not_of(line_margin, at - 1)) == '\n' ||
         text.find_last_not_of(line_margin, at - 1) == npos;
}

bool crosses_blank_line(std::string_view text) {
  for (std::size_t at = text.find('\n'); at != npos; at = text.find('\n', at + 1)) {
    if (char_at(text, text.find_first_not_of(line_margin, at + 1)) == '\n') {
      return true;
    }
  }
  return false;
}

/// The island that `closer` ends at the start of `rest`, after an opener of two bytes; or nothing.
std::string_view island_until(std::string_view rest, std::string_view closer, bool is_display) {
  rest = rest.substr(0, is_display ? longest_display_formula : longest_inline_island);
  const std::size_t close = rest.find(closer, 2);
  const std::string_view island = rest.substr(0, close == npos ? 0 : close + closer.size());
  return is_display || !crosses_blank_line(island) ? island : std::string_view();
}

/// Pandoc's rule, which leaves `$5 or $6` and `$HOME and $PATH` as text.
std::string_view dollar_formula(std::string_view rest) {
  const std::string_view island = island_until(rest, "$", false);
  const bool is_formula = !island.empty() && !is_space(island[1]) &&
                          !is_space(island[island.size() - 2]) &&
                          !is_digit(char_at(rest, island.size())) && !contains(island, '`');
  return is_formula ? island : std::string_view();
}

std::string_view formula_at(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("$$")) {
    return island_until(rest, "$$", opens_its_line(text, at));
  }
  if (rest.starts_with("\\[")) {
    return island_until(rest, "\\]", opens_its_line(text, at) && is_space(char_at(rest, 2)));
  }
  if (rest.starts_with("\\(")) {
    return island_until(rest, "\\)", false);
  }
  if (constexpr std::string_view begin = "\\begin{"; rest.starts_with(begin)) {
    const std::string_view name = island_until(rest, "}", false);
    return name.empty()
               ? name
               : island_until(rest, "\\end{" + std::string(name.substr(begin.size())), true);
  }
  return rest.starts_with('$') ? dollar_formula(rest) : std::string_view();
}

/// `\[see https://example.org\]` is prose in escaped brackets.
bool holds_plain_url(std::string_view formula) {
  return contains(formula, "://") && !contains(formula, "\\href") && !contains(formula, "\\url");
}

} // namespace

SpanSet::SpanSet(std::vector<Span> spans) {
  std::ranges::sort(spans);
  for (const Span span : spans) {
    append(span);
  }
}

void SpanSet::append(Span span) {
  for (; !spans_.empty() && spans_.back().end >= span.begin; spans_.pop_back()) {
    span = {std::min(span.begin, spans_.back().begin), std::max(span.end, spans_.back().end)};
  }
  spans_.push_back(span);
}

const Span* SpanSet::first_ending_after(std::uint32_t offset) const {
  const auto span = std::ranges::upper_bound(spans_, offset, {}, &Span::end);
  return span == spans_.end() ? nullptr : &*span;
}

bool SpanSet::covers(Span span) const {
  const Span* near = first_ending_after(span.begin);
  return near != nullptr && near->contains(span);
}

bool SpanSet::overlaps(Span span) const {
  const Span* near = first_ending_after(span.begin);
  return near != nullptr && near->begin < span.end;
}

std::vector<Span> find_formulas(std::string_view text) {
  std::vector<Span> formulas;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '$' && text[at] != '\\') {
      continue;
    }
    const std::string_view formula = formula_at(text, at);
    if (!formula.empty() && !holds_plain_url(formula)) {
      formulas.emplace_back(at, at + formula.size());
      at += formula.size() - 1;
    } else if (char_at(text, at + 1) == '$') {
      ++at; // an escaped dollar, or an unclosed `$$`
    }
  }
  return formulas;
}

std::vector<Span> find_islands(std::string_view text) {
  std::vector<Span> islands = find_formulas(text);
  for (std::size_t at = text.find('{'); at != npos; at = text.find('{', at + 1)) {
    const char kind = char_at(text, at + 1);
    // A `{{` that ends a code span only names the syntax.
    if (!contains("{%#", kind) || char_at(text, at + 2) == '`') {
      continue;
    }
    const std::string closer{kind == '{' ? '}' : kind, '}'};
    if (const std::string_view tag = island_until(text.substr(at), closer, false); !tag.empty()) {
      islands.emplace_back(at, at + tag.size());
      at += tag.size() - 1;
    }
  }
  return islands;
}

} // namespace doclint
