#include "inlines.h"

#include "doclint/base/strings.h"

namespace doclint::markdown {
namespace {

constexpr std::string_view linking_roles =
    "any attr class const data doc download exc func meth mod numref obj ref term";

/// The inside of `` `text <target>` ``, or of `` `target` `` with no text.
struct Phrase {
  std::string_view text;
  std::string_view target;
};

Phrase split_phrase(std::string_view phrase) {
  const std::size_t open = phrase.rfind('<');
  if (!phrase.ends_with('>') || open == npos || (open > 0 && !is_space(phrase[open - 1]))) {
    return {{}, phrase};
  }
  return {trim(phrase.substr(0, open)), phrase.substr(open + 1, phrase.size() - open - 2)};
}

/// The `:ref:` or `:py:func:` that `text` ends with; else empty.
std::string_view role_ending(std::string_view text) {
  std::size_t begin = text.size();
  while (begin > 0 && (is_lower(text[begin - 1]) || text[begin - 1] == ':')) {
    --begin;
  }
  const std::string_view role = text.substr(begin);
  if (role.size() < 3 || !role.starts_with(':') || !role.ends_with(':') ||
      is_word(char_at(text, begin - 1))) {
    return {};
  }
  const std::string_view name = role.substr(0, role.size() - 1);
  return is_one_of(name.substr(name.rfind(':') + 1), linking_roles) ? role : std::string_view();
}

std::string inline_link(std::string_view text, std::string_view url) {
  return "[" + collapse_spaces(text) + "](" + std::string(url) + ")";
}

std::string role_in_dialect(Dialect dialect, std::string_view name, std::string_view content) {
  const Phrase phrase = split_phrase(content);
  const std::string target(phrase.target.substr(phrase.target.starts_with('~') ? 1 : 0));
  const std::string_view text = phrase.text.empty() ? target : phrase.text;
  if (dialect == Dialect::myst) {
    return "{" + std::string(name) + "}`" + collapse_spaces(content) + "`";
  }
  if (name == "doc" || name == "download") {
    return inline_link(text, name == "doc" ? target + ".md" : target);
  }
  if (is_one_of(name, "ref numref term")) {
    return inline_link(text, "#" + replace_all(target, " ", "-"));
  }
  return dialect == Dialect::rustdoc ? "[`" + target + "`]" : "`" + target + "`";
}

Link foreign_link(const Source& source, std::string_view target, Span whole) {
  Link link = source.link(LinkKind::foreign_link, collapse_spaces(target),
                          span_within(source.written(), target));
  link.whole = source.mapped().to_file(whole);
  return link;
}

void report_role(const Source& source, std::string_view role, Span code, Sink& sink) {
  const std::string_view content = code.in(source.written());
  const Span whole(span_within(source.written(), role).begin, code.end + 1);
  Link link = foreign_link(source, split_phrase(content).target, whole);
  link.role = role.substr(1, role.size() - 2);
  link.rewritten = role_in_dialect(source.dialect(), link.role, content);
  link.advice = std::string(role) + " is a reStructuredText role, which Markdown shows as text";
  sink.refer(std::move(link));
}

void report_phrase_link(const Source& source, Span code, std::string_view after, Sink& sink) {
  const std::size_t underscores = after.starts_with("__") ? 2 : 1;
  const Phrase phrase = split_phrase(code.in(source.written()));
  if (phrase.text.empty() || phrase.target.find_first_of("./#") == npos ||
      is_word(char_at(after, underscores))) {
    return;
  }
  Link link = foreign_link(source, phrase.target, {code.begin - 1, code.end + 1 + underscores});
  link.rewritten = inline_link(phrase.text, link.target);
  link.advice = "this is a reStructuredText link, which Markdown shows as code";
  sink.refer(std::move(link));
}

} // namespace

void scan_foreign_links(const Source& source, Pieces pieces, Sink& sink) {
  const std::string_view text = source.written();
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Span code = pieces[i].span;
    if (pieces[i].kind != PieceKind::code || code.empty() || char_at(text, code.end) != '`') {
      continue;
    }
    const Piece* previous = i > 0 ? &pieces[i - 1] : nullptr;
    const bool follows_prose = previous != nullptr && previous->kind == PieceKind::text &&
                               !previous->is_literal && previous->span.end + 1 == code.begin;
    const std::string_view role = follows_prose ? role_ending(previous->span.in(text)) : "";
    if (!role.empty()) {
      report_role(source, role, code, sink);
    } else if (char_at(text, code.end + 1) == '_') {
      report_phrase_link(source, code, text.substr(code.end + 1), sink);
    }
  }
}

} // namespace doclint::markdown
