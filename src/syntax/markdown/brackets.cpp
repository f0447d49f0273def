#include "definitions.h"
#include "inlines.h"

#include "doclint/base/strings.h"
#include "doclint/base/url.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// Every pair of brackets in prose that md4c made no link of, in the order in which they close.
std::vector<Span> unlinked_pairs(std::string_view masked, Pieces pieces) {
  constexpr std::size_t link_start = npos;
  std::vector<Span> pairs;
  std::vector<std::size_t> open;
  for (const Piece& piece : pieces) {
    if (piece.kind == PieceKind::link_open) {
      open.push_back(link_start);
    } else if (piece.kind == PieceKind::link_close) {
      while (!open.empty() && open.back() != link_start) {
        open.pop_back();
      }
      open.resize(open.size() - std::min<std::size_t>(open.size(), 1));
    } else if (piece.kind == PieceKind::text && !piece.is_literal) {
      for (std::size_t i = piece.span.begin; i < piece.span.end; ++i) {
        if (masked[i] == '[') {
          open.push_back(i);
        } else if (masked[i] == ']' && !open.empty() && open.back() != link_start) {
          pairs.emplace_back(open.back(), i + 1);
          open.pop_back();
        }
      }
    }
  }
  return pairs;
}

class BracketScanner {
public:
  BracketScanner(const Source& source, std::span<const Span> urls, std::vector<Link>& labels)
      : source_(source), masked_(source.masked()), urls_(urls), labels_(labels) {}

  void scan(std::span<const Span> pairs) {
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const Span pair = pairs[i];
      const bool has_next = i + 1 < pairs.size() && pairs[i + 1].begin == pair.end;
      const Span next = has_next ? pairs[i + 1] : Span();
      if (is_footnote(pair)) {
        report_footnote(pair);
      } else if (has_next && next.size() == 2) {
        report(pair, LinkForm::collapsed, next);
        ++i;
      } else if (has_next && is_label(next)) {
        report(next, LinkForm::full, pair);
        ++i;
      } else {
        report(pair, LinkForm::shortcut, {});
      }
    }
  }

private:
  static Span inside(Span pair) { return {pair.begin + 1, pair.end - 1}; }

  char before(Span pair) const { return char_at(masked_, std::size_t{pair.begin} - 1); }

  bool is_footnote(Span pair) const { return masked_[pair.begin + 1] == '^'; }

  /// Escaped brackets count too, or fixing the inner pair of `[[0]]` would make the outer a label.
  bool is_label(Span pair) const {
    const std::string_view label = inside(pair).in(source_.written());
    return label.size() <= max_label_size && !trim(label).empty() &&
           label.find_first_of("[]") == npos && !is_footnote(pair);
  }

  /// The URL that holds the byte at `offset`, if one does.
  const Span* url_at(std::uint32_t offset) const {
    const auto url = std::ranges::upper_bound(urls_, offset, {}, &Span::end);
    return url != urls_.end() && url->begin <= offset ? &*url : nullptr;
  }

  /// `[name]: https://…` with no blank line above it needs that blank line, so escaping is no fix.
  bool is_misplaced_definition(Span pair) const {
    return masked_[pair.end] == ':' && is_http_url(trim_left(masked_.substr(pair.end + 1, 16)));
  }

  bool can_escape(Span pair, Span companion, Spelling spelling) const {
    const auto is_free = [&](Span span) {
      return url_at(span.begin) == nullptr && url_at(span.end - 1) == nullptr &&
             source_.mapped().spelling(span.begin, span.end) == spelling;
    };
    return is_free(pair) && (companion.empty() || is_free(companion)) &&
           !is_misplaced_definition(pair);
  }

  /// On a page without footnotes, `[^a]` is more likely a character class.
  void report_footnote(Span pair) {
    const std::string_view label = inside(pair).in(source_.written());
    if (source_.dialect() == Dialect::markdown && !source_.footnotes().empty() &&
        label.size() > 1 && std::ranges::all_of(label.substr(1), is_word)) {
      labels_.push_back(source_.link(LinkKind::name, std::string(label), inside(pair)));
      labels_.back().role = "footnote";
    }
  }

  void report(Span pair, LinkForm form, Span companion) {
    const bool is_rustdoc = source_.dialect() == Dialect::rustdoc;
    const char lead = before(form == LinkForm::full ? companion : pair);
    const Span* url = url_at(pair.begin);
    if (!is_label(pair) || (lead == '!' && (is_rustdoc || form == LinkForm::shortcut)) ||
        (url != nullptr && (!is_rustdoc || (*url == pair && form == LinkForm::shortcut)))) {
      return;
    }
    const std::string_view label = trim(inside(pair).in(source_.written()));
    Link name =
        source_.link(LinkKind::name, one_line_label(label), span_within(source_.written(), label));
    name.form = form;
    if (lead == '!') {
      name.role = "image";
    } else if (is_alnum(lead) || lead == '_' || lead == ')' || lead == ']') {
      name.is_subscript = true;
    } else if (masked_[pair.end] == ':' && form == LinkForm::shortcut) {
      name.role = "definition";
    }
    source_.allow_edit(name, pair);
    if (!companion.empty()) {
      name.companion = source_.mapped().to_file(companion);
    }
    const bool is_mistyped_link = masked_[pair.end] == '(' && !name.is_subscript;
    if (is_mistyped_link || !can_escape(pair, companion, name.spelling)) {
      name.spelling = Spelling::uneditable;
    }
    labels_.push_back(std::move(name));
  }

  const Source& source_;
  std::string_view masked_;
  std::span<const Span> urls_;
  std::vector<Link>& labels_;
};

} // namespace

void scan_brackets(const Source& source, Pieces pieces, std::span<const Span> urls,
                   std::vector<Link>& labels) {
  BracketScanner(source, urls, labels).scan(unlinked_pairs(source.masked(), pieces));
}

} // namespace doclint::markdown
