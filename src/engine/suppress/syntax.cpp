#include "suppression.h"

#include "doclint/base/nearest.h"
#include "doclint/base/strings.h"

#include <algorithm>
#include <array>

namespace doclint::suppress {
namespace {

constexpr std::string_view keyword = "doclint:";

/// Prose that only speaks of `doclint: ignore` is no suppression.
bool starts_a_comment(std::string_view before) {
  before = trim_right(before);
  if (before.ends_with("<!--") || before.ends_with("//") || before.ends_with("/*")) {
    return !before.substr(0, before.find_last_not_of("<!-/*") + 1).ends_with('`');
  }
  return without_margin(before).empty();
}

/// `ignore-next-line` and `disable` are directives of other linters.
bool resembles_directive(std::string_view verb) {
  return is_one_of(ascii_lower(verb.substr(0, verb.find_first_of("-_"))),
                   "ignore off disable enable noqa nolint");
}

/// What follows the verb: the rest of its line, and the next line if that holds no word.
std::string_view arguments_in(std::string_view rest_of_comment) {
  std::size_t end = rest_of_comment.find('\n');
  if (end != npos && std::ranges::none_of(rest_of_comment.substr(0, end), is_word)) {
    const std::size_t next = rest_of_comment.find('\n', end + 1);
    end = contains(rest_of_comment.substr(0, next), keyword) ? end : next;
  }
  return rest_of_comment.substr(0, end);
}

class SuppressionReader {
public:
  SuppressionReader(std::string_view text, Format format) : text_(text), format_(format) {}

  void read_comment(Span comment) {
    for (const std::string_view line : split(comment.in(text_), '\n')) {
      const std::size_t at = line.find(keyword);
      if (at != npos && starts_a_comment(line.substr(0, at))) {
        read_directive(line.substr(at), comment);
      }
    }
  }

  std::vector<Suppression> take() { return std::move(all_); }

private:
  void read_directive(std::string_view directive, Span comment) {
    std::string_view rest = directive.substr(keyword.size());
    const std::string_view verb = take_word(rest, " \t");
    Suppression suppression{{span_within(text_, directive).begin, span_within(text_, rest).begin}};
    constexpr std::array<std::string_view, 4> verbs{"ignore", "ignore-file", "off", "on"};
    if (std::ranges::count(verbs, verb) == 0) {
      // "doclint: checks our links" is prose, but a slip would leave its author wondering.
      const std::string near = nearest_name(verb, verbs);
      if (!near.empty() || resembles_directive(verb)) {
        suppression.mistake = unknown_word(verb, "directive", near);
        suppression.mistake += near.empty() ? "; write ignore, ignore-file, off or on" : "";
        all_.push_back(std::move(suppression));
      }
      return;
    }
    read_rules(text_, arguments_in(Span(suppression.span.end, comment.end).in(text_)), suppression);
    if (verb == "ignore") {
      suppression.covered = extent(suppression.span, comment);
    } else if (verb == "ignore-file") {
      suppression.covered = {0, text_.size() + 1};
    } else if (verb == "off") {
      suppression.covered = {suppression.span.begin, text_.size() + 1};
      open_.push_back(all_.size());
    } else if (close(suppression)) {
      return;
    } else {
      suppression.mistake = "no \"doclint: off\" comes before it";
    }
    all_.push_back(std::move(suppression));
  }

  /// A minified page is one line, whose ends must not be searched for again by each comment.
  Span extent(Span directive, Span comment) {
    if (last_ignore_ == npos || contains(Span{last_ignore_, comment.end}.in(text_), '\n')) {
      last_extent_ = extent_of_directive(text_, directive, comment, format_);
    }
    last_ignore_ = directive.begin;
    return last_extent_;
  }

  bool close(const Suppression& on) {
    return std::erase_if(open_, [&](std::size_t at) {
             Suppression& off = all_[at];
             const bool ends = on.rules.empty() || on.rules == off.rules;
             off.covered.end = ends ? on.span.begin : off.covered.end;
             return ends;
           }) > 0;
  }

  std::string_view text_;
  Format format_;
  std::vector<Suppression> all_;
  std::vector<std::size_t> open_;
  std::size_t last_ignore_ = npos;
  Span last_extent_;
};

} // namespace

std::string_view take_word(std::string_view& rest, std::string_view separators) {
  rest.remove_prefix(std::min(rest.find_first_not_of(separators), rest.size()));
  std::size_t size = 0;
  while (is_word(char_at(rest, size)) ||
         (size > 0 && char_at(rest, size) == '-' && is_word(char_at(rest, size + 1)))) {
    ++size;
  }
  const std::string_view word = rest.substr(0, size);
  rest.remove_prefix(size);
  return word;
}

std::string unknown_word(std::string_view word, std::string_view noun, const std::string& near) {
  return "there is no " + std::string(noun) + " \"" + std::string(word) + '"' +
         (near.empty() ? "" : "; did you mean \"" + near + "\"?");
}

bool Suppression::names(std::string_view rule) const {
  return rules.empty() || std::ranges::count(rules, rule) > 0;
}

std::vector<Suppression> read_suppressions(std::string_view text, const std::vector<Span>& comments,
                                           Format format) {
  SuppressionReader reader(text, format);
  for (const Span comment : comments) {
    reader.read_comment(comment);
  }
  return reader.take();
}

} // namespace doclint::suppress
