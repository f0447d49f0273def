#include "source.h"

#include "doclint/markup/front_matter.h"
#include "doclint/text/entities.h"
#include "doclint/text/strings.h"

#include <algorithm>
#include <vector>

namespace doclint::markdown {
namespace {

/// Punctuation that means nothing in Markdown, so emphasis around it stays as it was.
constexpr char filler = '%';

constexpr bool is_punctuation(char c) { return c > ' ' && c < '\x7f' && !is_alnum(c); }

/// The list mark stands in for any block whose body is indented by four.
void mask_as_list_item(std::string& text, std::size_t begin, std::size_t end) {
  text.replace(begin, end - begin, end - begin, filler);
  text.replace(begin, 4, "-   ");
}

/// md4c would take `[^1]: word` for a link definition and the rest of its body for code.
void mask_footnote(std::string& text, std::size_t begin, std::string_view rest) {
  const std::size_t close = rest.find_first_of("[]", 1);
  if (close != npos && close > 2 && rest.substr(close).starts_with("]:")) {
    mask_as_list_item(text, begin, begin + close + 2);
  }
}

void mask_line(std::string& text, std::size_t begin, std::size_t end) {
  // md4c lets a final tab keep a fence open, or spoil a heading's underline.
  for (; end > begin && is_blank(text[end - 1]); --end) {
    text[end - 1] = ' ';
  }
  begin += container_prefix(std::string_view(text).substr(begin, end - begin));
  const std::string_view rest = std::string_view(text).substr(begin, end - begin);
  if (rest.starts_with("[^")) {
    mask_footnote(text, begin, rest);
  } else if (starts_ignoring_case(rest, "<h") && is_digit(char_at(rest, 2))) {
    text[begin + 2] = '1'; // the only heading that md4c lets start an HTML block
  }
}

/// Brackets around this many levels of others are no link, and md4c is quadratic in them.
class DeepBrackets {
public:
  void open(std::size_t offset) { open_.push_back({offset, 0}); }

  void close(std::string& text, std::size_t offset) {
    if (open_.empty()) {
      return;
    }
    const Opener opener = open_.back();
    open_.pop_back();
    if (opener.levels_inside >= 16) {
      text[opener.offset] = text[offset] = filler;
    }
    if (!open_.empty()) {
      open_.back().levels_inside = std::max(open_.back().levels_inside, opener.levels_inside + 1);
    }
  }

  void end_paragraph() { open_.clear(); }

private:
  struct Opener {
    std::size_t offset;
    std::size_t levels_inside;
  };
  std::vector<Opener> open_;
};

/// Returns how many more bytes the escape takes up.
std::size_t mask_escape(std::string& text, std::size_t offset) {
  const char next = text[offset + 1];
  // These may close a code span or an attribute, where a backslash escapes nothing.
  if (next == '`' || next == '"' || next == '\'' || next == '\n') {
    return 0;
  }
  text[offset] = filler;
  if (!is_punctuation(next)) {
    return 0;
  }
  text[offset + 1] = filler;
  return 1;
}

/// `text` ends with a newline.
void mask(std::string& text) {
  DeepBrackets brackets;
  std::size_t line = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    switch (text[i]) {
    case '\\':
      i += mask_escape(text, i);
      break;
    case '&':
    case '\0':
      text[i] = filler;
      break;
    case '\r':
      text[i] = ' ';
      break;
    case '[':
      brackets.open(i);
      break;
    case ']':
      brackets.close(text, i);
      break;
    case '\n':
      if (i == line) {
        brackets.end_paragraph();
      }
      mask_line(text, line, i);
      line = i + 1;
      break;
    default:
      break;
    }
  }
}

std::size_t entity_size(std::string_view text) {
  std::size_t end = char_at(text, 1) == '#' ? 2 : 1;
  while (is_alnum(char_at(text, end))) {
    ++end;
  }
  return char_at(text, end) == ';' ? end + 1 : 0;
}

} // namespace

Source::Source(const MappedText& markdown, Dialect dialect)
    : original_(markdown), repaired_(repair_blocks(markdown)), dialect_(dialect) {
  masked_.reserve(written().size() + 1);
  masked_.append(written()).push_back('\n');
  if (dialect != Dialect::rustdoc) {
    std::fill_n(masked_.begin(), front_matter(written()).size(), '\n');
  }
  mask(masked_);
}

Mention Source::mention(MentionKind kind, std::string target, Span span) const {
  const Span in_file = mapped().to_file(span);
  return {.kind = kind,
          .dialect = dialect_,
          .target = std::move(target),
          .span = in_file,
          .whole = in_file};
}

void Source::allow_edit(Mention& mention, Span whole) const {
  mention.whole = mapped().to_file(whole);
  mention.spelling = mapped().spelling(whole.begin, whole.end);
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
