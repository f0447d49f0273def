#include "source.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// Punctuation that means nothing in Markdown, so emphasis around it stays as it was.
constexpr char filler = '%';
/// Brackets around this many levels of others are no link, and md4c is quadratic in them.
constexpr std::size_t max_bracket_levels = 16;

/// MkDocs' admonitions and tabs, and the definitions of a definition list.
bool opens_indented_block(std::string_view line) {
  return line.starts_with("!!! ") || line.starts_with("??? ") || line.starts_with("???+ ") ||
         line.starts_with("=== \"") || line.starts_with(":   ");
}

/// A start tag alone on its line, whose element holds Markdown: `<div class="card" markdown>`.
bool opens_markdown_element(std::string_view line) {
  const std::size_t attribute = line.starts_with('<') ? line.find(" markdown") : npos;
  return attribute != npos && is_alpha(line[1]) && line.find('>') == line.size() - 1 &&
         contains("> =", char_at(line, attribute + 9)) && !contains(line, "markdown=\"0\"");
}

class Masker {
public:
  Masker(std::string& text, Dialect dialect, Generator generator)
      : text_(text), has_templates_(dialect != Dialect::rustdoc), generator_(generator) {}

  std::vector<Span> mask() {
    std::size_t line = 0;
    for (std::size_t i = 0; i < text_.size(); ++i) {
      switch (text_[i]) {
      case '\\':
        i += mask_escape(i);
        break;
      case '&':
      case '\0':
        text_[i] = filler;
        break;
      case '\r':
        text_[i] = ' ';
        break;
      case '<':
        // md4c lets an autolink's scheme start with any character.
        text_[i] = text_[i + 1] == '<' ? filler : '<';
        break;
      case '{':
        mask_template_tag(i);
        break;
      case '[':
        brackets_.push_back({i, 0});
        break;
      case ']':
        close_bracket(i);
        break;
      case '\n':
        mask_line(line, i);
        line = i + 1;
        break;
      default:
        break;
      }
    }
    return std::move(footnotes_);
  }

private:
  struct OpenBracket {
    std::size_t offset;
    std::size_t levels_inside;
  };

  void fill(std::size_t begin, std::size_t end) {
    text_.replace(begin, end - begin, end - begin, filler);
  }

  /// Returns how many more bytes the escape takes up.
  std::size_t mask_escape(std::size_t offset) {
    const char next = text_[offset + 1];
    // These may close a code span or an attribute, where a backslash escapes nothing.
    if (next == '`' || next == '"' || next == '\'' || next == '\n') {
      return 0;
    }
    const std::size_t escaped = is_punctuation(next) ? 1 : 0;
    fill(offset, offset + 1 + escaped);
    return escaped;
  }

  /// A template engine replaces the tag in `[text]({{ site.url }}/page)`, so its spaces do not
  /// end the destination.
  void mask_template_tag(std::size_t offset) {
    const char kind = text_[offset + 1];
    if (!has_templates_ || (kind != '{' && kind != '%')) {
      return;
    }
    const std::size_t end = text_.find_first_of("{}`\n", offset + 2);
    if (text_[end] == '}' && (kind == '{' ? text_[end + 1] == '}' : text_[end - 1] == '%')) {
      fill(offset + 2, end);
    }
  }

  void close_bracket(std::size_t offset) {
    if (brackets_.empty()) {
      return;
    }
    const OpenBracket open = brackets_.back();
    brackets_.pop_back();
    if (open.levels_inside >= max_bracket_levels) {
      text_[open.offset] = text_[offset] = filler;
    }
    if (!brackets_.empty()) {
      std::size_t& levels = brackets_.back().levels_inside;
      levels = std::max(levels, open.levels_inside + 1);
    }
  }

  void mask_line(std::size_t begin, std::size_t end) {
    // md4c lets a final tab keep a fence open, or spoil a heading's underline.
    for (; end > begin && is_blank(text_[end - 1]); --end) {
      text_[end - 1] = ' ';
    }
    begin += container_prefix(std::string_view(text_).substr(begin, end - begin));
    const std::string_view rest = std::string_view(text_).substr(begin, end - begin);
    if (rest.empty()) {
      brackets_.clear();
    } else if (rest.starts_with("[^")) {
      mask_footnote(begin, rest);
    } else if (starts_ignoring_case(rest, "<h") && is_digit(char_at(rest, 2))) {
      text_[begin + 2] = '1'; // the only heading that md4c lets start an HTML block
    } else if ((generator_ == Generator::mkdocs || generator_ == Generator::jekyll) &&
               opens_markdown_element(rest)) {
      text_.replace(begin, 3, "<!X"); // an HTML block that ends with its line
    } else if (generator_ == Generator::mkdocs && opens_indented_block(rest)) {
      mask_as_list_item(begin, begin + (rest.starts_with("???+") ? 5 : 4));
    }
  }

  /// md4c would take `[^1]: word` for a link definition and the rest of its body for code.
  void mask_footnote(std::size_t begin, std::string_view rest) {
    const std::size_t close = rest.find_first_of("[]", 1);
    if (close != npos && close > 2 && rest.substr(close).starts_with("]:")) {
      footnotes_.emplace_back(begin + 1, begin + close);
      mask_as_list_item(begin, begin + close + 2);
    }
  }

  /// A list item stands in for any block whose body is indented by four.
  void mask_as_list_item(std::size_t begin, std::size_t end) {
    text_.replace(begin, 4, "-   ");
    fill(begin + 4, end);
  }

  std::string& text_;
  bool has_templates_;
  Generator generator_;
  std::vector<OpenBracket> brackets_;
  std::vector<Span> footnotes_;
};

} // namespace

std::vector<Span> mask(std::string& text, Dialect dialect, Generator generator) {
  return Masker(text, dialect, generator).mask();
}

} // namespace doclint::markdown
