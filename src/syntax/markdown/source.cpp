#include "source.h"

#include "doclint/base/entities.h"
#include "doclint/base/strings.h"
#include "doclint/syntax/markdown/front_matter.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

std::size_t entity_size(std::string_view text) {
  std::size_t end = char_at(text, 1) == '#' ? 2 : 1;
  while (is_alnum(char_at(text, end))) {
    ++end;
  }
  return char_at(text, end) == ';' ? end + 1 : 0;
}

} // namespace

Source::Source(const MappedText& markdown, Dialect dialect, MarkdownFlavor flavor)
    : original_(markdown), repaired_(repair_blocks(markdown)), dialect_(dialect), flavor_(flavor) {
  masked_.reserve(written().size() + 1);
  masked_.append(written()).push_back('\n');
  if (dialect != Dialect::rustdoc) {
    std::fill_n(masked_.begin(), front_matter(written()).size(), '\n');
  }
  footnotes_ = mask(masked_, dialect, flavor.generator);
}

Link Source::link(LinkKind kind, std::string target, Span span) const {
  const Span in_file = mapped().to_file(span);
  return {.kind = kind,
          .dialect = dialect_,
          .target = std::move(target),
          .span = in_file,
          .whole = in_file};
}

void Source::allow_edit(Link& link, Span whole) const {
  link.whole = mapped().to_file(whole);
  link.spelling = mapped().spelling(whole.begin, whole.end);
}

std::size_t container_prefix(std::string_view line) {
  std::size_t at = 0;
  while (true) {
    while (is_blank(char_at(line, at)) || char_at(line, at) == '>') {
      ++at;
    }
    std::size_t mark = at;
    while (is_digit(char_at(line, mark))) {
      ++mark;
    }
    const char c = char_at(line, mark);
    const bool is_mark = mark == at ? c == '-' || c == '*' || c == '+' : c == '.' || c == ')';
    if (!is_mark || !is_blank(char_at(line, mark + 1))) {
      return at;
    }
    at = mark + 1;
  }
}

std::string unescape(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\' && is_punctuation(char_at(text, i + 1))) {
      plain += text[++i];
    } else if (const std::size_t size = text[i] == '&' ? entity_size(text.substr(i)) : 0) {
      plain += decode_entities(text.substr(i, size));
      i += size - 1;
    } else {
      plain += text[i];
    }
  }
  return plain;
}

} // namespace doclint::markdown
