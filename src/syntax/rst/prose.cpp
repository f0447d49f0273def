// The text between inline markup: bare URLs, brackets, and links in the syntax of other languages.

#include "doclint/syntax/prose/prose.h"

#include "characters.h"
#include "context.h"
#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/base/url.h"

#include <algorithm>
#include <utility>

namespace doclint::rst {
namespace {

/// Stands for each byte of markup in a copy of the paragraph.
constexpr char masked = '\x01';
constexpr std::size_t longest_link_text = 500;

/// `a[i](x)` and `vector <int>` are code, so only what is plainly an address counts.
bool looks_like_address(std::string_view url) {
  constexpr std::string_view extensions =
      ".html .htm .md .rst .txt .pdf .png .jpg .jpeg .gif .svg .ipynb";
  const UrlParts parts = split_url(url);
  if (!parts.scheme.empty()) {
    return parts.authority.has_value() || parts.scheme == "mailto";
  }
  return url.starts_with("./") || url.starts_with("../") || url.starts_with("www.") ||
         (url.starts_with('#') && is_alpha(char_at(url, 1))) ||
         is_one_of(ascii_lower(extension_of(parts.path)), extensions);
}

Spelling spelling_of(const Context& context, std::string_view whole) {
  const Span span = span_within(context.mode.text->text(), whole);
  return context.mode.fixed_width ? Spelling::uneditable
                                  : context.mode.text->spelling(span.begin, span.end);
}

Link& add_foreign_link(Context& context, std::string_view whole, std::string_view url,
                       std::string advice) {
  Link& link = context.refer(Lookup::none, url, unescape_url(url));
  link.kind = LinkKind::foreign_link;
  link.whole = context.mode.text->to_file(whole);
  link.advice = std::move(advice);
  return link;
}

class ProseParser final : public Sink {
public:
  ProseParser(Context& context, std::string_view text, std::span<const Span> markup)
      : context_(context), text_(text), prose_(text) {
    for (const Span span : markup) {
      mask(span);
    }
    stray_backtick_ = prose_.find('`');
  }

  void parse() {
    find_markdown_links();
    find_html_links();
    for (std::size_t at = prose_.find_first_not_of(masked); at != npos;) {
      const std::size_t end = std::min(prose_.find(masked, at), prose_.size());
      scan_prose(MappedText::view(text_.substr(at, end - at), at), Dialect::rst, *this);
      at = prose_.find_first_not_of(masked, end);
    }
  }

  /// From `scan_prose`, with spans that index the paragraph.
  void refer(Link link) override {
    const bool is_url = link.kind == LinkKind::bare_url;
    const std::string_view whole = link.whole.in(text_);
    if (link.spelling != Spelling::uneditable) {
      const bool is_safe = is_url ? stands_free(link.whole) && whole.find_first_of("\\{") == npos
                                  : may_escape(link.whole);
      link.spelling = is_safe ? spelling_of(context_, whole) : Spelling::uneditable;
    }
    const std::string_view written = link.span.in(text_);
    link.span = context_.mode.text->to_file(written);
    link.whole = context_.mode.text->to_file(whole);
    if (is_url) {
      link.target = unescape(link.target);
    }
    Link& added = context_.refer(is_url ? Lookup::url : Lookup::none, written, {});
    added = std::move(link);
  }

private:
  void mask(Span span) { prose_.replace(span.begin, span.size(), span.size(), masked); }

  /// Whether a link in this place would be recognised, and would close no earlier backtick.
  /// `\[` counts as the `[` it was, so that one fix does not make way for another.
  bool stands_free(Span span) const {
    return span.begin < stray_backtick_ && may_start_markup(text_, span.begin) &&
           may_end_markup(text_, span.end) && !text_.substr(span.end).starts_with("\\[");
  }

  /// Inline markup may end before a backslash but not before `[`, so `name_\[0\]` is a link.
  /// And `[*]` is text only while the star stands right between the brackets.
  bool may_escape(Span brackets) const {
    const std::string_view written = brackets.in(text_);
    return !contains("*`|_", char_at(text_, brackets.begin - std::size_t{1})) &&
           written.find_first_of("*`|") == npos;
  }

  void report_link(Span whole, Span words, Span url, std::string advice) {
    Link& link = add_foreign_link(context_, whole.in(text_), url.in(text_), std::move(advice));
    const std::string_view shown = words.in(text_);
    link.rewritten = "`" + collapse_spaces(replace_all(shown, "`", "")) +
                     (trim(shown).empty() ? "<" : " <") + link.target + ">`__";
    // A relative address may mean a source file or a page, and markup cannot nest in a link.
    const bool is_certain = is_http_url(link.target) && !link.target.ends_with('_') &&
                            !contains(whole.in(prose_), masked) &&
                            whole.in(text_).find_first_of("\n\\`&") == npos &&
                            shown.find_first_of("<>*[") == npos && stands_free(whole);
    if (is_certain) {
      link.spelling = spelling_of(context_, whole.in(text_));
    }
    mask(whole);
  }

  /// The end of the URL that starts at `begin`, whose own parentheses are balanced.
  std::size_t markdown_url_end(std::size_t begin) const {
    std::size_t depth = 0;
    std::size_t end = begin;
    for (; end < text_.size() && !is_space(text_[end]) && text_[end] != ']'; ++end) {
      if (text_[end] == ')' && depth-- == 0) {
        break;
      }
      depth += text_[end] == '(' ? 1 : 0;
    }
    return end;
  }

  /// The `)` after a URL and its optional title.
  std::size_t markdown_link_close(std::size_t url_end) const {
    std::size_t close = url_end;
    if (text_.substr(url_end).starts_with(" \"")) {
      close = std::min(text_.find('"', url_end + 2), text_.size()) + 1;
    }
    return char_at(text_, close) == ')' ? close : npos;
  }

  void read_markdown_link(std::size_t open, std::size_t bracket) {
    const Span url(bracket + 2, markdown_url_end(bracket + 2));
    const std::size_t close = markdown_link_close(url.end);
    if (close == npos || !looks_like_address(url.in(text_))) {
      return;
    }
    if (open > 0 && prose_[open - 1] == '!') {
      const Span whole(open - 1, close + 1);
      Link& link = add_foreign_link(context_, whole.in(text_), url.in(text_),
                                    "reStructuredText shows a Markdown image as plain text");
      link.rewritten = ".. image:: " + link.target;
      mask(whole);
      return;
    }
    report_link({open, close + 1}, {open + 1, bracket}, url,
                "reStructuredText shows a Markdown link as plain text");
    Link& link = context_.document.links.back();
    if (close != url.end) {
      link.spelling = Spelling::uneditable; // the title would be lost
    }
  }

  void find_markdown_links() {
    if (!contains(prose_, "](")) {
      return;
    }
    std::vector<std::size_t> opens;
    for (std::size_t at = 0; at < prose_.size(); ++at) {
      if (prose_[at] == '\\') {
        ++at;
      } else if (prose_[at] == '[') {
        opens.push_back(at);
      } else if (prose_[at] == ']' && !opens.empty()) {
        if (char_at(prose_, at + 1) == '(' && at - opens.back() <= longest_link_text) {
          read_markdown_link(opens.back(), at);
        }
        opens.pop_back();
      }
    }
  }

  void read_html_link(std::size_t open) {
    const std::size_t close = prose_.find_first_of("<>", open + 1);
    if (close == npos || prose_[close] != '>') {
      return;
    }
    const std::string tag = ascii_lower(text_.substr(open, close - open));
    const std::size_t href = tag.find("href=");
    const std::size_t quote = href + std::string_view("href=").size();
    if (href == npos || !contains("\"'", char_at(tag, quote))) {
      return;
    }
    const Span url(open + quote + 1, open + std::min(tag.find(tag[quote], quote + 1), tag.size()));
    if (url.empty() || url.in(text_) == "...") {
      return;
    }
    constexpr std::string_view end_tag = "</a>";
    const std::size_t length =
        ascii_lower(text_.substr(close + 1, longest_link_text)).find(end_tag);
    const Span words(close + 1, close + 1 + (length == npos ? 0 : length));
    report_link({open, words.end + (length == npos ? 0 : end_tag.size())}, words, url,
                "reStructuredText shows an HTML link as plain text");
    if (length == npos) {
      context_.document.links.back().spelling = Spelling::uneditable;
    }
  }

  void find_html_links() {
    for (std::size_t at = prose_.find('<'); at != npos; at = prose_.find('<', at + 1)) {
      if (to_lower(char_at(prose_, at + 1)) == 'a' && is_space(char_at(prose_, at + 2)) &&
          !is_escaped(prose_, at)) {
        read_html_link(at);
      }
    }
  }

  Context& context_;
  std::string_view text_;
  std::string prose_;
  std::size_t stray_backtick_ = npos;
};

} // namespace

void parse_prose(Context& context, std::string_view text, std::span<const Span> markup) {
  const auto holds_anything = [&](std::size_t begin, std::size_t end) {
    const std::string_view gap = text.substr(begin, end - begin);
    return contains(gap, '[') || contains(gap, '<') || contains(gap, "://");
  };
  std::size_t at = 0;
  const bool before_markup = std::ranges::any_of(
      markup, [&](Span span) { return holds_anything(std::exchange(at, span.end), span.begin); });
  if (before_markup || holds_anything(at, text.size())) {
    ProseParser(context, text, markup).parse();
  }
}

void report_unfinished_link(Context& context, std::string_view whole, std::string_view url) {
  if (url.empty() || !context.mode.has_prose || !looks_like_address(unescape_url(url))) {
    return;
  }
  Link& link =
      add_foreign_link(context, whole, url, "without an underscore after it, this is not a link");
  link.rewritten = collapse_spaces(whole) + "__";
  // Under a default role the text may be meant as code.
  if (context.default_role.empty() && is_http_url(link.target) && !contains(whole, '\n')) {
    link.rewritten = std::string(whole) + "__";
    link.spelling = spelling_of(context, whole);
  }
}

} // namespace doclint::rst
