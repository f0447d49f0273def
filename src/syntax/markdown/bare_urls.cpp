#include "inlines.h"

#include "doclint/base/strings.h"
#include "doclint/base/url.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// Whether a dot and a word of two or more letters stand at `dot`.
bool has_domain_ending(std::string_view text, std::size_t dot) {
  std::size_t end = dot + 1;
  while (is_alpha(char_at(text, end))) {
    ++end;
  }
  return text[dot] == '.' && end - dot > 2 && !is_word(char_at(text, end));
}

/// Rustdoc passes over `localhost`, IP addresses and `t.co`.
bool rustdoc_sees_url(std::string_view url) {
  if (!url.starts_with("http://") && !url.starts_with("https://")) {
    return false;
  }
  const std::string_view rest = url.substr(url.find("//") + 2);
  for (std::size_t i = 0; i < rest.size(); ++i) {
    if (!is_alnum(rest[i]) && !contains("-@:%._+~#=", rest[i])) {
      return false;
    }
    if (i >= 2 && has_domain_ending(rest, i)) {
      return true;
    }
  }
  return false;
}

/// `a\_b` keeps Markdown from reading emphasis into a URL, and does not end it.
std::size_t end_after_escapes(std::string_view prose, std::size_t end) {
  constexpr std::string_view stand_in = "http://x";
  while (char_at(prose, end) == '\\' && contains("_*~&#+-", char_at(prose, end + 1))) {
    const std::size_t stop = prose.find_first_of("\\ ", end + 1);
    const std::string rest = std::string(stand_in).append(prose.substr(end + 2, stop - end - 2));
    end += 2 + find_bare_url(rest)->size() - stand_in.size();
  }
  return end;
}

/// In `https://a.example/f(x y)` nobody can tell where the URL ends.
bool has_unclosed_bracket(std::string_view url) {
  return std::ranges::count(url, '(') != std::ranges::count(url, ')') ||
         std::ranges::count(url, '[') != std::ranges::count(url, ']');
}

class UrlScanner {
public:
  UrlScanner(const Source& source, Pieces pieces, Sink& sink)
      : source_(source), text_(source.written()), pieces_(pieces), sink_(sink) {}

  std::vector<Span> scan() {
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
      const Piece& piece = pieces_[i];
      if (piece.kind == PieceKind::html) {
        const std::string_view tag = piece.span.in(text_);
        in_anchor_ = tag.starts_with("<a ") || (in_anchor_ && !contains(tag, "</a>"));
      } else if (is_prose(piece) && contains(piece.span.in(text_), "://")) {
        scan_piece(i);
      }
    }
    return std::move(taken_);
  }

private:
  bool is_prose(const Piece& piece) const {
    return piece.kind == PieceKind::text && !piece.in_link && !piece.is_literal &&
           (!piece.in_image || source_.dialect() == Dialect::rustdoc);
  }

  /// `/__init__.py` reads as emphasis, and is part of the URL all the same.
  std::size_t end_with_inner_emphasis(std::size_t first) const {
    const std::uint16_t level = pieces_[first].emphasis;
    std::size_t end = pieces_[first].span.end;
    for (std::size_t i = first + 1; i < pieces_.size() && is_prose(pieces_[i]); ++i) {
      const bool is_inner = pieces_[i].emphasis > level;
      const bool resumes = pieces_[i].emphasis == level && pieces_[i - 1].emphasis > level;
      const std::string_view part = pieces_[i].span.in(text_);
      const std::string_view word = part.substr(0, part.find_first_of(" \t"));
      if ((!is_inner && !resumes) || contains(word, "://")) {
        break;
      }
      end = resumes ? pieces_[i].span.begin + word.size() : end;
      if (word != part) {
        break;
      }
    }
    return end;
  }

  void scan_piece(std::size_t index) {
    const Span piece = pieces_[index].span;
    const std::string_view prose =
        text_.substr(piece.begin, end_with_inner_emphasis(index) - piece.begin);
    for (auto url = find_bare_url(prose); url; url = find_bare_url(prose, url->end)) {
      url->end = static_cast<std::uint32_t>(end_after_escapes(prose, url->end));
      if (source_.dialect() != Dialect::rustdoc || rustdoc_sees_url(url->in(prose))) {
        report({piece.begin + url->begin, piece.begin + url->end});
      }
    }
  }

  void report(Span url) {
    const std::string_view written = url.in(text_);
    Link link = source_.link(LinkKind::bare_url, unescape(written), url);
    const Span whole = is_bracketed(url) ? Span(url.begin - 1, url.end + 1) : url;
    // Between angle brackets an escape or an entity would become a part of the address.
    const bool has_entity = link.target != replace_all(written, "\\", "");
    if (!has_entity && can_wrap(whole) && !has_unclosed_bracket(written) &&
        !has_template_syntax(written)) {
      source_.allow_edit(link, whole);
    }
    if (link.target != written) {
      link.rewritten = "<" + link.target + ">";
    }
    taken_.push_back(whole);
    sink_.refer(std::move(link));
  }

  bool is_bracketed(Span url) const {
    const std::string_view masked = source_.masked();
    return url.begin > 0 && masked[url.begin - 1] == '[' && masked[url.end] == ']';
  }

  /// No fix is offered for a URL in a malformed link or definition, or one whose end is unclear.
  /// An escaped bracket counts as a plain one, so that fixing brackets makes no URL fixable.
  bool can_wrap(Span whole) const {
    const std::string_view before = text_.substr(0, whole.begin);
    const std::string_view lead = trim_right(before);
    const std::string_view after = text_.substr(whole.end);
    const bool in_reference =
        text_[whole.begin] == '[' &&
        (before.ends_with(']') || before.ends_with('!') || after.starts_with('('));
    const bool is_defined = text_[whole.end - 1] == ']' && after.starts_with(':');
    const bool is_in_markup = in_anchor_ || is_defined || in_reference || lead.ends_with("](") ||
                              lead.ends_with("]:") || before.ends_with('<') ||
                              before.ends_with('\\');
    const bool may_go_on = after.starts_with('[') || after.starts_with("\\[") ||
                           (contains("_*~", char_at(after, 0)) &&
                            is_word(char_at(after, after.find_first_not_of("_*~"))));
    return !is_in_markup && !may_go_on;
  }

  const Source& source_;
  std::string_view text_;
  Pieces pieces_;
  Sink& sink_;
  std::vector<Span> taken_;
  bool in_anchor_ = false;
};

} // namespace

std::vector<Span> scan_bare_urls(const Source& source, Pieces pieces, Sink& sink) {
  return UrlScanner(source, pieces, sink).scan();
}

} // namespace doclint::markdown
