#include "scanner.h"

#include "doclint/syntax/prose/prose.h"

#include <algorithm>

// The brackets and bare URLs of prose, and where Doxygen shows them the same after an edit.
namespace doclint::doxygen {
namespace {

class ProseLinks : public Sink {
public:
  void refer(Link link) override { found.push_back(std::move(link)); }

  std::vector<Link> found;
};

/// Doxygen's Markdown copies quoted text of up to two lines unread, so `\[` would show there.
/// A quote is taken as both opening and closing, since its role cannot be told.
std::vector<Span> between_quotes(std::string_view text) {
  std::vector<Span> spans;
  for (std::size_t open = text.find('"'); open != npos;) {
    const std::size_t close = text.find('"', open + 1);
    if (close != npos && std::ranges::count(text.substr(open, close - open), '\n') < 2) {
      spans.emplace_back(open, close);
    }
    open = close;
  }
  return spans;
}

/// Doxygen drops the angle brackets only if it takes all between them for one URL.
bool fits_angle_brackets(std::string_view text, Span url) {
  const std::string_view address = url.in(text);
  const auto is_plain = [](char c) { return is_alnum(c) || contains("_!~,:;?@&%#.-+/=()", c); };
  return is_one_of(address.substr(0, address.find(':')), "http https ftp") &&
         std::ranges::all_of(address, is_plain) && std::ranges::count(address, '(') < 2 &&
         !address.ends_with('_') &&
         !contains("<\\%*_~", char_at(text, url.begin - std::size_t{1})) &&
         char_at(text, url.end) != '>';
}

} // namespace

const Scanner::Hazards& Scanner::hazards() {
  if (!hazards_) {
    hazards_ = {SpanSet(find_islands(text_)), SpanSet(between_quotes(text_))};
  }
  return *hazards_;
}

Spelling Scanner::spelling_of(Span whole) {
  const bool is_safe = whole.begin >= uneditable_until_ && !hazards().islands.overlaps(whole) &&
                       !hazards().quotations.overlaps(whole);
  return is_safe ? comment_.spelling(whole.begin, whole.end) : Spelling::uneditable;
}

void Scanner::forbid_edits_in_line(std::size_t at) {
  if (at >= uneditable_until_ || is_blank(byte(uneditable_until_))) {
    uneditable_until_ = end_of_line(at);
  }
}

/// Only Markdown takes the backslashes out again, and its emphasis cannot open before one.
/// `[!NOTE]` and `[^1]` are an alert and a footnote to other readers of a page.
bool Scanner::may_escape(Span brackets) const {
  return syntax_.markdown && !contains("*_~", byte(brackets.begin - std::size_t{1})) &&
         !contains("!^", byte(brackets.begin + 1));
}

void Scanner::prose(Span span) {
  ProseLinks links;
  scan_prose(MappedText::view(span.in(text_), span.begin), Dialect::doxygen, links);
  for (Link& each : links.found) {
    const Span whole = each.whole;
    if (hazards().islands.covers(whole)) {
      continue;
    }
    const bool renders_the_same =
        each.kind == LinkKind::bare_url ? fits_angle_brackets(text_, whole) : may_escape(whole);
    each.spelling = renders_the_same ? spelling_of(whole) : Spelling::uneditable;
    each.span = comment_.to_file(each.span);
    each.whole = comment_.to_file(whole);
    sink_.refer(std::move(each));
  }
}

} // namespace doclint::doxygen
