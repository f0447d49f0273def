#include "scanner.h"

#include "aliases.h"

#include <algorithm>

namespace doclint {
namespace doxygen {

Scanner::Scanner(const MappedText& comment, Sink& sink, const Syntax& syntax)
    : comment_(comment), text_(comment.text()), sink_(sink), syntax_(syntax),
      brackets_(text_, '[', ']'), parentheses_(text_, '(', ')') {}

std::vector<Declaration> Scanner::run() {
  if (syntax_.markdown) {
    collect_definitions();
  }
  for (std::size_t at = line(0); at < text_.size();) {
    if (!link_tail_.empty() && at >= link_tail_.begin) {
      at = markup(at, std::max<std::size_t>(at, link_tail_.end));
      link_tail_ = {};
    } else {
      at = step(at);
    }
  }
  markup(text_.size(), text_.size());
  // Unlike `\cond`, an open `\if` or `\internal` ends with its comment.
  for (std::size_t open = open_conditions_ + (in_internal_ ? 1 : 0); open > 0; --open) {
    declare(DeclarationKind::show, {}, {text_.size(), text_.size()});
  }
  return std::move(declarations_);
}

std::size_t Scanner::step(std::size_t at) {
  const bool markdown = syntax_.markdown && !in_pre_;
  switch (text_[at]) {
  case '\n':
    return line(at + 1);
  case '\\':
  case '@':
    return command(at);
  case '`':
    return markdown ? backticks(at) : at + 1;
  case '[':
    return markdown ? bracket(at) : at + 1;
  case '<':
    return tag(at);
  case '"':
    return quoted(at);
  case '#':
    return hash(at);
  case ':':
    return global_name(at);
  default:
    return is_word(text_[at]) ? word(at) : at + 1;
  }
}

std::size_t Scanner::markup(std::size_t begin, std::size_t end) {
  const std::size_t from = std::max(prose_begin_, quiet_until_);
  if (from < begin && !in_link_ && !in_code_) {
    const std::string_view words = text_.substr(from, begin - from);
    if (contains(words, '[') || contains(words, "://")) {
      prose({from, begin});
    }
  }
  prose_begin_ = std::max(prose_begin_, end);
  return end;
}

Link Scanner::make_link(LinkKind kind, std::string_view role, Span target) const {
  const Span span = comment_.to_file(target);
  return {.kind = kind,
          .dialect = Dialect::doxygen,
          .target = std::string(target.in(text_)),
          .span = span,
          .whole = span,
          .role = std::string(role)};
}

void Scanner::refer(LinkKind kind, std::string_view role, Span target) {
  if (!target.empty()) {
    sink_.refer(make_link(kind, role, target));
  }
}

void Scanner::declare(DeclarationKind kind, std::string_view name, Span span) {
  declarations_.push_back({kind, std::string(name), comment_.to_file(span)});
}

std::size_t Scanner::skip_blanks(std::size_t at) const {
  return std::min(text_.find_first_not_of(" \t", at), text_.size());
}

std::size_t Scanner::end_of_line(std::size_t at) const {
  return std::min(text_.find('\n', at), text_.size());
}

Span Scanner::run_of(std::size_t at, std::string_view others) const {
  at = std::min(at, text_.size());
  std::size_t end = at;
  while (end < text_.size() && (is_word(text_[end]) || contains(others, text_[end]))) {
    ++end;
  }
  return {at, end};
}

} // namespace doxygen

std::vector<doxygen::Declaration> parse_doxygen(const MappedText& comment, Sink& sink,
                                                const doxygen::Syntax& syntax) {
  if (syntax.aliases.empty()) {
    return doxygen::Scanner(comment, sink, syntax).run();
  }
  if (const std::optional<MappedText> expanded = doxygen::expand_aliases(comment, syntax.aliases)) {
    return doxygen::Scanner(*expanded, sink, syntax).run();
  }
  sink.refer({.kind = LinkKind::unreadable,
              .dialect = Dialect::doxygen,
              .span = comment.to_file(0, 0),
              .advice = "the Doxyfile's aliases expand this comment past the limit"});
  return {};
}

} // namespace doclint
