#include "doclint/syntax/css/urls.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"

#include <algorithm>
#include <array>

namespace doclint {
namespace {

class CssScanner {
public:
  explicit CssScanner(std::string_view css) : css_(css) {}

  std::vector<CssUrl> scan() {
    while (at_ < css_.size()) {
      const std::string_view rest = css_.substr(at_);
      if (rest.starts_with("/*")) {
        at_ = std::min(css_.find("*/", at_ + 2), css_.size()) + 2;
      } else if (!quote_here().empty()) {
        const Span string = take_string();
        if (is_in("@import")) {
          add(string);
        }
      } else if (is_word(rest[0]) || contains("@-\\", rest[0])) {
        word();
      } else {
        punctuation(css_[at_++]);
      }
    }
    return std::move(urls_);
  }

private:
  bool is_in(std::string_view rule) const { return equals_ignoring_case(first_word_, rule); }

  std::string_view quote_here() const {
    constexpr std::array<std::string_view, 5> quotes{"\"", "'", "&quot;", "&#39;", "&#x27;"};
    const auto* quote = std::ranges::find_if(
        quotes, [&](std::string_view mark) { return css_.substr(at_).starts_with(mark); });
    return quote != quotes.end() ? *quote : "";
  }

  /// Moves past `closer`, or to the end of the line.
  Span take_until(std::string_view closer) {
    const std::size_t begin = at_;
    while (at_ < css_.size() && css_[at_] != '\n' && !css_.substr(at_).starts_with(closer)) {
      at_ += css_[at_] == '\\' ? 2 : 1;
    }
    const Span taken(begin, std::min(at_, css_.size()));
    at_ = std::min(at_ + (char_at(css_, at_) == '\n' ? 1 : closer.size()), css_.size());
    return taken;
  }

  Span take_string() {
    const std::string_view quote = quote_here();
    at_ += quote.size();
    return take_until(quote);
  }

  void word() {
    const std::size_t begin = at_;
    do {
      at_ += css_[at_] == '\\' ? 2 : 1;
    } while (is_word(char_at(css_, at_)) || char_at(css_, at_) == '-');
    const std::string_view name = css_.substr(begin, at_ - begin);
    first_word_ = first_word_.empty() ? name : first_word_;
    if (equals_ignoring_case(name, "url") && char_at(css_, at_) == '(') {
      at_ = std::min(css_.find_first_not_of(" \t\r\n", at_ + 1), css_.size());
      add(quote_here().empty() ? take_until(")") : take_string());
    }
  }

  void punctuation(char c) {
    if (c == '{' || c == '}') {
      font_ = c == '{' && is_in("@font-face") ? ++fonts_ : 0;
    }
    if (contains(";{}", c)) {
      first_word_ = {};
    }
  }

  void add(Span written) {
    const std::string_view url = trim(written.in(css_));
    if (!url.empty() && !url.starts_with('#') && !is_in("@namespace") && !is_in("@supports")) {
      urls_.push_back(
          {span_within(css_, url), is_in("@import"), font_, first_word_.starts_with("--")});
    }
    // Only the first string of an `@import` is its URL.
    first_word_ = is_in("@import") ? "@" : first_word_;
  }

  std::string_view css_;
  std::size_t at_ = 0;
  std::string_view first_word_; ///< of the statement or declaration
  std::uint32_t font_ = 0;
  std::uint32_t fonts_ = 0;
  std::vector<CssUrl> urls_;
};

} // namespace

std::vector<CssUrl> css_urls(std::string_view css) { return CssScanner(css).scan(); }

std::string decode_css_escapes(std::string_view written) {
  std::string text;
  for (std::size_t at = 0; at < written.size(); ++at) {
    if (written[at] != '\\' || hex_value(char_at(written, at + 1)) < 0) {
      at += written[at] == '\\' && at + 1 < written.size() ? 1 : 0;
      text += written[at];
      continue;
    }
    char32_t code = 0;
    for (int digits = 0; digits < 6 && hex_value(char_at(written, at + 1)) >= 0; ++digits) {
      code = code * 16 + static_cast<char32_t>(hex_value(written[++at]));
    }
    append_utf8(text, code <= 0x10FFFF ? code : U'\uFFFD');
    at += is_space(char_at(written, at + 1)) ? 1 : 0;
  }
  return text;
}

} // namespace doclint
