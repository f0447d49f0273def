#include "directive.h"
#include "doclint/base/strings.h"
#include "table_rows.h"

namespace doclint::rst {
namespace {

char character_option(const Directive& directive, std::string_view option, char fallback) {
  const std::string_view value = directive.option(option);
  if (value == "space" || value == "tab") {
    return value == "space" ? ' ' : '\t';
  }
  if (value.size() == 1) {
    return value.front();
  }
  // A character code such as 0x3B or U+003B ends in two hexadecimal digits.
  const int high = value.size() > 2 ? hex_value(value[value.size() - 2]) : -1;
  const int low = value.size() > 2 ? hex_value(value.back()) : -1;
  return high < 0 || low < 0 ? fallback : static_cast<char>(high * 16 + low);
}

class CsvParser {
public:
  CsvParser(Context& context, const Directive& directive)
      : context_(context), source_(*context.mode.text), margin_(directive.content.margin),
        delimiter_(character_option(directive, "delim", ',')),
        quote_(character_option(directive, "quote", '"')),
        escape_(character_option(directive, "escape", quote_)) {}

  void parse(std::string_view data) {
    if (data.empty()) {
      return;
    }
    const Span span = span_within(source_.text(), data);
    text_ = source_.text().substr(0, span.end);
    for (std::size_t at = span.begin; at < text_.size(); ++at) {
      if (!is_space(text_[at]) && text_[at] != delimiter_) {
        at = text_[at] == quote_ ? read_quoted(at + 1) : read_plain(at);
      }
    }
  }

private:
  std::size_t read_plain(std::size_t begin) {
    std::size_t end = begin;
    while (end < text_.size() && text_[end] != delimiter_ && text_[end] != '\n') {
      ++end;
    }
    if (may_hold_markup(text_.substr(begin, end - begin))) {
      parse_field(source_.slice(begin, end));
    }
    return end;
  }

  std::size_t read_quoted(std::size_t begin) {
    MappedText field;
    std::size_t at = begin;
    for (; at < text_.size(); ++at) {
      if (text_[at] == escape_ && (escape_ != quote_ || char_at(text_, at + 1) == quote_)) {
        field.append(source_, begin, at);
        begin = ++at;
      } else if (text_[at] == quote_) {
        break;
      } else if (text_[at] == '\n') {
        field.append(source_, begin, at + 1);
        for (begin = at + 1; begin <= at + margin_ && is_blank(char_at(text_, begin));) {
          ++begin;
        }
      }
    }
    at = std::min(at, text_.size());
    field.append(source_, std::min(begin, at), at);
    parse_field(field);
    return at;
  }

  void parse_field(const MappedText& field) {
    const ModeScope scope(context_);
    context_.mode.fixed_width = true; // an edit could bring in a quote or a delimiter
    parse_text(context_, field);
  }

  Context& context_;
  const MappedText& source_;
  std::string_view text_;
  std::size_t margin_;
  char delimiter_;
  char quote_;
  char escape_;
};

} // namespace

void parse_csv_table(Context& context, const Directive& directive) {
  CsvParser parser(context, directive);
  parser.parse(directive.option("header"));
  parser.parse(directive.content.text());
}

} // namespace doclint::rst
