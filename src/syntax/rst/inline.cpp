// Inline markup, by the recognition rules of docutils' Inliner.

#include "characters.h"
#include "context.h"
#include "doclint/base/strings.h"

#include <array>

namespace doclint::rst {
namespace {

constexpr auto may_be_markup = [] {
  std::array<bool, 256> table{};
  for (const unsigned char c : std::string_view("\\*`_|[")) {
    table[c] = true;
  }
  return table;
}();

/// The `target` of `text <target>`; empty if the phrase has none.
std::string_view embedded_target(std::string_view phrase) {
  if (!phrase.ends_with('>') || is_escaped(phrase, phrase.size() - 1)) {
    return {};
  }
  std::size_t open = phrase.size() - 1;
  do {
    open = open == 0 ? npos : phrase.find_last_of("<>", open - 1);
  } while (open != npos && is_escaped(phrase, open));
  if (open == npos || phrase[open] != '<' || (open > 0 && !is_space(phrase[open - 1]))) {
    return {};
  }
  const std::string_view target = phrase.substr(open + 1, phrase.size() - open - 2);
  return trim(target).size() == target.size() ? target : std::string_view();
}

class InlineParser {
public:
  InlineParser(Context& context, std::string_view text, std::string* shown)
      : context_(context), text_(text), shown_(shown) {}

  void parse() {
    for (std::size_t at = 0; at < text_.size();) {
      at = may_be_markup[static_cast<unsigned char>(text_[at])] ? parse_at(at) : at + 1;
    }
    if (shown_ != nullptr) {
      *shown_ += unescape(text_.substr(floor_));
    }
    if (context_.mode.has_prose) {
      parse_prose(context_, text_, markup_);
    }
  }

private:
  enum Pair : std::uint8_t { emphasis, strong, literal, target, substitution, interpreted, count };

  /// An end-string, with the underscores or role that follow it.
  struct End {
    std::size_t begin = npos;
    std::size_t end = npos;
    std::size_t underscores = 0;
    std::string_view role{};
  };

  std::size_t parse_at(std::size_t at) {
    const bool doubled = char_at(text_, at + 1) == text_[at];
    switch (text_[at]) {
    case '\\':
      return at + 2;
    case '*':
      return doubled ? parse_pair(at, strong, "**") : parse_pair(at, emphasis, "*");
    case '`':
      return doubled ? parse_pair(at, literal, "``") : parse_interpreted(at);
    case '|':
      return doubled ? at + 1 : parse_pair(at, substitution, "|");
    case '[':
      return parse_note_reference(at);
    default:
      return char_at(text_, at + 1) == '`' ? parse_pair(at, target, "_`") : parse_word(at);
    }
  }

  /// Markup may follow other markup directly.
  bool may_start(std::size_t at) const { return at == floor_ || may_start_markup(text_, at); }

  bool opens(std::size_t begin, std::size_t end) const {
    return may_start(begin) && end < text_.size() && !is_space_at(text_, end) &&
           (begin == floor_ || !is_quoted(text_, begin, end));
  }

  /// The name that ends at `end`, from the leftmost place at which `accepts` lets it start.
  template <class Accepts> std::size_t name_before(std::size_t end, const Accepts& accepts) const {
    const std::size_t first = floor_ + simple_name_begin(text_.substr(floor_), end - floor_);
    for (std::size_t at = first; at < end; ++at) {
      if ((at == first || text_[at - 1] == '-' || text_[at - 1] == ':') && accepts(at)) {
        return at;
      }
    }
    return npos;
  }

  /// Takes up to two underscores at `at`, if markup may end after them.
  End with_underscores(std::size_t begin, std::size_t at) const {
    std::size_t taken = 0;
    while (taken < 2 && char_at(text_, at + taken) == '_') {
      ++taken;
    }
    return may_end_markup(text_, at + taken) ? End{begin, at + taken, taken} : End{};
  }

  End end_at(std::size_t at, Pair pair, std::size_t size) const {
    const bool after_space =
        is_space_before(text_, at) && (pair != interpreted || !is_escaped(text_, at - 1));
    if (after_space || (pair != literal && is_escaped(text_, at))) {
      return {};
    }
    const std::size_t after = at + size;
    if (pair == interpreted && char_at(text_, after) == ':') {
      const std::size_t colon = simple_name_end(text_, after + 1);
      if (colon > after + 1 && char_at(text_, colon) == ':' && may_end_markup(text_, colon + 1)) {
        return {at, colon + 1, 0, text_.substr(after + 1, colon - after - 1)};
      }
    }
    if (pair == interpreted || pair == substitution) {
      return with_underscores(at, after);
    }
    return may_end_markup(text_, after) ? End{at, after} : End{};
  }

  End find_end(std::size_t from, Pair pair, std::string_view closer) {
    // Remembering a failed search keeps a run of unclosed start-strings linear.
    for (std::size_t at = unclosed_[pair] ? npos : text_.find(closer, from); at != npos;
         at = text_.find(closer, at + 1)) {
      if (const End end = end_at(at, pair, closer.size()); end.begin != npos) {
        return at == from ? End{} : end;
      }
    }
    unclosed_[pair] = true;
    return {};
  }

  std::size_t take(std::size_t begin, std::size_t end, std::string_view shown) {
    if (shown_ != nullptr) {
      *shown_ += unescape(text_.substr(floor_, begin - floor_));
      *shown_ += shown;
    }
    markup_.emplace_back(begin, end);
    return floor_ = end;
  }

  void refer(std::string_view name, std::size_t underscores) {
    if (underscores == 1) {
      refer_to_name(context_, name);
    } else if (underscores == 2) {
      context_.refer(Lookup::anonymous, name, collapse_spaces(unescape(name)));
    }
  }

  std::size_t parse_pair(std::size_t at, Pair pair, std::string_view opener) {
    const std::size_t inside = at + opener.size();
    if (!opens(at, inside)) {
      return at + 1;
    }
    const End end = find_end(inside, pair, pair == target ? "`" : opener);
    if (end.begin == npos) {
      return inside;
    }
    const std::string_view content = text_.substr(inside, end.begin - inside);
    if (pair == target) {
      context_.define(Defines::label, content, normalize_name(unescape(content)));
    } else if (pair == substitution) {
      context_.refer(Lookup::substitution, content, collapse_spaces(unescape(content)));
      refer(content, end.underscores);
    }
    return take(at, end.end, pair == literal || shown_ == nullptr ? content : unescape(content));
  }

  std::size_t parse_word(std::size_t at) {
    const End end = with_underscores(at, at);
    const std::size_t begin =
        end.begin == npos ? npos : name_before(at, [&](std::size_t i) { return may_start(i); });
    if (begin == npos) {
      return at + 1;
    }
    const std::string_view name = text_.substr(begin, at - begin);
    refer(name, end.underscores);
    return take(begin, end.end, name);
  }

  std::size_t parse_note_reference(std::size_t at) {
    const char first = char_at(text_, at + 1);
    const std::size_t end = first == '*' ? at + 2 : simple_name_end(text_, at + 1 + (first == '#'));
    if (end == at + 1 || !text_.substr(end).starts_with("]_") || !may_start(at) ||
        !may_end_markup(text_, end + 2)) {
      return at + 1;
    }
    const std::string_view label = text_.substr(at + 1, end - at - 1);
    Lookup lookup = first == '#' || all_digits(label) ? Lookup::footnote : Lookup::citation;
    if (label == "#" || label == "*") {
      lookup = label == "#" ? Lookup::auto_footnote : Lookup::symbol_footnote;
    }
    context_.refer(lookup, label, std::string(label));
    return take(at, end + 2, lookup == Lookup::citation || all_digits(label) ? label : "");
  }

  /// Where the name of the role before the backtick at `at` starts.
  std::size_t role_before(std::size_t at) const {
    if (at < floor_ + 3 || text_[at - 1] != ':') {
      return npos;
    }
    return name_before(at - 1, [&](std::size_t i) {
      return i > floor_ && text_[i - 1] == ':' && may_start(i - 1);
    });
  }

  /// Where the name of a link's role starts, if the text before it hides it from docutils.
  std::size_t hidden_role_before(std::size_t at) const {
    constexpr std::size_t longest_role = 16;
    if (at < floor_ + 3 || text_[at - 1] != ':') {
      return npos;
    }
    for (std::size_t colon = std::max(floor_ + 1, at - std::min(at, longest_role)); colon + 2 < at;
         ++colon) {
      if (text_[colon] == ':' && is_link_role(text_.substr(colon + 1, at - colon - 2))) {
        return contains("\\`", text_[colon - 1]) || may_start(colon) ? npos : colon + 1;
      }
    }
    return npos;
  }

  /// Reports a link's role that touches the text beside it, and gives its end; else npos.
  std::size_t parse_touching_role(std::size_t at, std::size_t seen_name) {
    const std::size_t name = seen_name != npos ? seen_name : hidden_role_before(at);
    const std::size_t close = name == npos ? npos : text_.find('`', at + 1);
    if (close == npos || close == at + 1 || is_space_at(text_, at + 1) ||
        is_space_before(text_, close) || is_escaped(text_, close) ||
        text_[close - 1] == ':') { // that backtick opens the next role
      return npos;
    }
    const bool touches_after =
        !may_end_markup(text_, close + 1) && !contains("`_", char_at(text_, close + 1));
    if (seen_name != npos && (!touches_after || !is_link_role(text_.substr(name, at - 1 - name)))) {
      return npos;
    }
    const std::string_view whole = text_.substr(name - 1, close + 2 - name);
    report_touching_role(context_, whole, text_.substr(at + 1, close - at - 1), seen_name == npos);
    return take(name - 1, close + 1, whole);
  }

  std::size_t parse_interpreted(std::size_t at) {
    const std::size_t name = role_before(at);
    if (const std::size_t after = parse_touching_role(at, name); after != npos) {
      return after;
    }
    if (name == npos ? !opens(at, at + 1) : is_space_at(text_, at + 1)) {
      return at + 1;
    }
    const End end = find_end(at + 1, interpreted, "`");
    if (end.begin == npos) {
      return at + 1;
    }
    const std::string_view content = text_.substr(at + 1, end.begin - at - 1);
    const std::size_t begin = name == npos ? at : name - 1;
    const std::string_view role = name == npos ? end.role : text_.substr(name, at - 1 - name);
    if (end.underscores > 0) {
      // A role and an underscore together are an error, which docutils shows as it stands.
      return take(begin, end.end, role.empty() ? parse_phrase(content, end.underscores) : "");
    }
    if (role.empty()) {
      report_unfinished_link(context_, text_.substr(at, end.end - at), embedded_target(content));
    }
    return take(begin, end.end, parse_role(context_, role, content));
  }

  std::string parse_phrase(std::string_view phrase, std::size_t underscores) {
    const std::string_view written = embedded_target(phrase);
    if (written.empty()) {
      refer(phrase, underscores);
      return unescape(phrase);
    }
    const bool is_alias = written.ends_with('_') && !is_escaped(written, written.size() - 1) &&
                          !contains(written, "://") && !written.starts_with("mailto:");
    const LinkTarget link = is_alias
                                ? refer_to_name(context_, written.substr(0, written.size() - 1))
                                : refer_to_url(context_, written);
    const std::string_view words = trim_right(phrase.substr(0, phrase.size() - written.size() - 2));
    std::string shown = words.empty() ? link.value : unescape(words);
    // `` `Title <Title_>`_ `` means the title, not itself.
    if (std::string name = normalize_name(shown);
        underscores == 1 && !(is_alias && name == link.value)) {
      context_.define(is_alias ? Defines::link_alias : Defines::link_text, phrase, std::move(name),
                      link.value);
    }
    return shown;
  }

  Context& context_;
  std::string_view text_;
  std::string* shown_;
  std::size_t floor_ = 0; ///< where the last markup ended
  std::vector<Span> markup_;
  std::array<bool, count> unclosed_{};
};

} // namespace

void parse_inline(Context& context, std::string_view text) {
  InlineParser(context, text, nullptr).parse();
}

std::string parse_inline_to_text(Context& context, std::string_view text) {
  std::string shown;
  InlineParser(context, text, &shown).parse();
  return shown;
}

} // namespace doclint::rst
