#include "scanner.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

constexpr std::size_t longest_arguments = 400;

/// `#include` and `#ff0000` make Doxygen warn, but the reader sees what the author meant.
bool is_meant_as_text(std::string_view word) {
  const bool is_colour = (word.size() == 3 || word.size() == 6 || word.size() == 8) &&
                         std::ranges::all_of(word, [](char c) { return hex_value(c) >= 0; });
  return is_colour || word.size() == 1 ||
         is_one_of(word, "include includes included including define defines defined defining "
                         "undef if ifdef ifdefs ifndef else elif endif pragma error warning line "
                         "import embed version extension region endregion");
}

/// Past the `>` of the template arguments that start at `open`; `open` if they are none.
std::size_t end_of_template(std::string_view text, std::size_t open) {
  int depth = 0;
  for (std::size_t at = open; at < text.size() && at - open < longest_arguments; ++at) {
    const char c = text[at];
    if (c == '<' || c == '>') {
      depth += c == '<' ? 1 : -1;
    } else if (!is_word(c) && !contains(" .,:*&()[]", c)) {
      break;
    }
    if (depth == 0) {
      return is_one_of(text.substr(open, at + 1 - open), "<br> <p> <BR>") ? open : at + 1;
    }
  }
  return open;
}

} // namespace

Span Scanner::code_name(std::size_t at, std::string_view others) const {
  const std::string joiners = ":#~" + std::string(others);
  std::size_t end = run_of(at, joiners).end;
  if (Span(at, end).in(text_).ends_with("operator")) {
    const std::size_t sign = end;
    end = std::min(text_.find_first_not_of("+-*/%^&|~!=<>[]", end), text_.size());
    const bool opens_template =
        end > sign + 1 && byte(end - 1) == '<' && end_of_template(text_, end - 1) > end;
    end -= opens_template ? 1 : 0; // `operator==<T>`
  }
  while (end > at && byte(end) == '<' && end_of_template(text_, end) != end) {
    end = end_of_template(text_, end);
    end = text_.substr(end).starts_with("::") ? run_of(end, joiners).end : end;
  }
  if (end > at && byte(end) == '(' && !contains(joiners, text_[end - 1])) {
    const std::size_t close = parentheses_.closer_of(end);
    end = close != npos && close - end < longest_arguments ? close + 1 : end;
  }
  while (end > at && contains(joiners, text_[end - 1]) && text_[end - 1] != '+') {
    --end;
  }
  return {at, end};
}

std::size_t Scanner::word(std::size_t at) {
  const Span span = run_of(at);
  const char next = byte(span.end);
  if (next == ':' && text_.substr(span.end).starts_with("://")) {
    return url(span);
  }
  if (next == '@') {
    const Span domain = run_of(span.end + 1, ".-");
    if (contains(domain.in(text_), '.')) {
      return domain.end;
    }
  }
  if (in_see_also_ && syntax_.autolinks && !in_link_ && link_tail_.empty() &&
      !is_digit(text_[at])) {
    return see_item(at);
  }
  return next == '#' ? run_of(span.end, "#").end : span.end;
}

/// A "See also" paragraph may be a sentence, so a plain word counts only as an item of a list.
std::size_t Scanner::see_item(std::size_t at) {
  const Span span = code_name(at, {});
  const std::string_view name = span.in(text_);
  const char lead = byte(at - 1);
  if (!is_space(lead) && lead != ',' && lead != '(') {
    return run_of(at).end;
  }
  const std::string_view before = trim_right(text_.substr(0, at));
  const bool starts_item = before.ends_with(',') || before.ends_with("\\sa") ||
                           before.ends_with("@sa") || before.ends_with("\\see") ||
                           before.ends_with("@see");
  const std::size_t next = skip_blanks(span.end + (byte(span.end) == '.' ? 1 : 0));
  const std::size_t initial = skip_blanks(span.end + 1);
  const bool is_author = is_upper(byte(initial)) && byte(initial + 1) == '.'; // "Knuth, D. E."
  const bool ends_item =
      (byte(span.end) == ',' && !is_author) || next == text_.size() || byte(next) == '\n';
  const bool is_code = contains(name, "::") || name.ends_with("()");
  const bool is_plain = std::ranges::all_of(name, is_word);
  see_also_is_list_ = see_also_is_list_ && (is_code || (is_plain && starts_item && ends_item));
  if (is_code || see_also_is_list_) {
    markup(at, span.end);
    refer(LinkKind::name, "sa", span);
    return span.end;
  }
  return run_of(at, "#").end;
}

/// Doxygen links a name in backticks as it does a bare one.
void Scanner::see_code(Span code) {
  if (!in_see_also_ || !syntax_.autolinks || in_link_ || !link_tail_.empty() ||
      is_digit(byte(code.begin)) || code_name(code.begin, {}).end != code.end) {
    return;
  }
  const std::string_view name = code.in(text_);
  if (contains(name, "::") || name.ends_with("()") ||
      (see_also_is_list_ && std::ranges::all_of(name, is_word))) {
    refer(LinkKind::name, "sa", code);
  }
}

/// `::Name`, which asks for a link as `#Name` does.
std::size_t Scanner::global_name(std::size_t at) {
  const char before = byte(at - 1);
  const bool stands_alone = at == 0 || is_space(before) || before == '(' || before == ',';
  if (byte(at + 1) != ':' || !stands_alone || (!is_alpha(byte(at + 2)) && byte(at + 2) != '_') ||
      !syntax_.autolinks || in_link_ || in_code_ || !link_tail_.empty()) {
    return at + 1;
  }
  const Span name = code_name(at, {});
  markup(at, name.end);
  refer(LinkKind::name, "::", name);
  return name.end;
}

std::size_t Scanner::hash(std::size_t at) {
  const char before = byte(at - 1);
  const bool stands_alone = at == 0 || is_space(before) || contains("(>*_,", before);
  if (!stands_alone || (!is_alpha(byte(at + 1)) && byte(at + 1) != '_')) {
    return at + 1;
  }
  const Span name = code_name(at + 1, {});
  // On a page, `#word` tends to be a heading without its space, a tag or a chat channel.
  const bool is_prose = syntax_.is_page && (at == 0 || before == '\n' ||
                                            std::ranges::all_of(name.in(text_), is_lower));
  if (!syntax_.autolinks || in_link_ || !link_tail_.empty() || is_prose || byte(name.end) == '-' ||
      is_meant_as_text(run_of(at + 1).in(text_))) {
    return run_of(at + 1).end;
  }
  markup(at, name.end);
  refer(LinkKind::name, "#", name);
  return name.end;
}

/// Doxygen reads "quoted text" as one word, with no commands in it.
std::size_t Scanner::quoted(std::size_t at) const {
  if (is_word(byte(at - 1))) {
    return at + 1;
  }
  std::size_t close = text_.find_first_of("\"\n", at + 1);
  if (byte(close) == '\n' && !ends_paragraph(text_, close)) {
    close = text_.find_first_of("\"\n", close + 1);
  }
  return byte(close) == '"' && byte(close - 1) != '=' ? close + 1 : at + 1;
}

} // namespace doclint::doxygen
