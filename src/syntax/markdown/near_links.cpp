#include "near_links.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"

#include <algorithm>
#include <utility>

namespace doclint::markdown {
namespace {

/// A longer destination is not looked for, which keeps the search linear.
constexpr std::size_t longest_near_destination = 300;

/// `a.py` may as well be a name in prose, so it needs a `./` to count.
bool names_a_file(std::string_view destination) {
  const std::string_view path = destination.substr(0, destination.find_first_of("?#"));
  const std::string extension = ascii_lower(extension_of(path));
  return is_one_of(extension,
                   ".docx .gif .htm .html .ipynb .jpeg .jpg .markdown .md .mdx .mp4 .pdf "
                   ".png .pptx .rst .svg .txt .webp .xlsx .zip") ||
         ((path.starts_with("./") || path.starts_with("../")) && extension.size() > 1 &&
          std::ranges::all_of(extension.substr(1), is_alnum));
}

/// What stands from `begin` up to `close`, if it looks like a URL or a file; else empty.
std::string_view near_destination(std::string_view text, std::size_t begin, char close) {
  const std::string_view rest = text.substr(std::min(begin, text.size()), longest_near_destination);
  const std::size_t end = rest.find_first_of("()[]<>{}\"`|\\\n");
  const std::string_view destination = trim(rest.substr(0, end));
  return char_at(rest, end) == close && (is_http_url(destination) || names_a_file(destination))
             ? destination
             : std::string_view();
}

class NearLinkScanner {
public:
  NearLinkScanner(const Source& source, Sink& sink) : source_(source), sink_(sink) {}

  std::vector<Span> scan(Pieces pieces) {
    for (const Piece& piece : pieces) {
      if (piece.kind == PieceKind::line_break || piece.in_link || piece.in_image) {
        bracket_ = parenthesis_ = npos;
      } else if (piece.kind == PieceKind::text && !piece.is_literal) {
        for (std::size_t at = piece.span.begin; at < piece.span.end; ++at) {
          read(at);
        }
      }
    }
    return std::move(found_);
  }

private:
  void read(std::size_t at) {
    const char c = source_.masked()[at];
    if (!found_.empty() && at < found_.back().end) {
      return;
    }
    // After a name, brackets are a subscript and parentheses a call.
    const char before = char_at(text_, at - 1);
    const std::size_t opener = is_alnum(before) || contains("_])", before) ? npos : at;
    if (c == '[') {
      bracket_ = opener;
    } else if (c == '(') {
      parenthesis_ = opener;
    } else if (c == ']' && bracket_ != npos) {
      read_after_brackets(std::exchange(bracket_, npos), at);
    } else if (c == ')' && parenthesis_ != npos) {
      read_after_parentheses(std::exchange(parenthesis_, npos), at);
    }
  }

  void read_after_brackets(std::size_t open, std::size_t close) {
    const std::string_view label = text_.substr(open + 1, close - open - 1);
    const std::string_view rest = text_.substr(close + 1);
    const bool is_apart = rest.starts_with(" (");
    const std::string_view destination =
        is_apart || rest.starts_with('(') ? near_destination(text_, close + (is_apart ? 3 : 2), ')')
                                          : "";
    if (destination.empty()) {
      return;
    }
    const Span whole(open, text_.find(')', close) + 1);
    // `[1] (a.md)` is a citation, and `[x] (a.md)` a task.
    if (is_apart && !contains(destination, ' ') && label.size() > 1 && !all_digits(label) &&
        !label.starts_with('^')) {
      report(whole, label, destination, "a space after the brackets makes this link plain text");
    } else if (!is_apart && contains(destination, ' ') && !contains(destination, " =") &&
               !allows_spaces()) {
      // Words after a URL may be meant as its title.
      report(whole, label, destination, "a space in the destination makes this link plain text",
             names_a_file(destination) &&
                 !names_a_file(destination.substr(0, destination.find(' '))));
    }
  }

  void read_after_parentheses(std::size_t open, std::size_t close) {
    const std::string_view destination =
        char_at(text_, close + 1) == '[' ? near_destination(text_, close + 2, ']') : "";
    if (destination.empty() || contains(destination, ' ') || close == open + 1) {
      return;
    }
    const Span whole(open, text_.find(']', close) + 1);
    if (!contains("([", char_at(text_, whole.end))) {
      report(whole, text_.substr(open + 1, close - open - 1), destination,
             "the brackets and the parentheses are swapped, so this link is plain text");
    }
  }

  /// Python-Markdown and kramdown do, and an unknown generator may.
  bool allows_spaces() const {
    const Generator generator = source_.flavor().generator;
    return generator == Generator::mkdocs || generator == Generator::jekyll ||
           generator == Generator::other;
  }

  void report(Span whole, std::string_view label, std::string_view destination, const char* advice,
              bool is_certain = true) {
    Link link = source_.link(LinkKind::foreign_link, std::string(destination),
                             span_within(text_, destination));
    link.advice = advice;
    if (is_certain) {
      link.rewritten = "[" + std::string(label) + "](" + replace_all(destination, " ", "%20") + ")";
      source_.allow_edit(link, whole);
    }
    sink_.refer(std::move(link));
    found_.push_back(whole);
    bracket_ = parenthesis_ = npos;
  }

  const Source& source_;
  Sink& sink_;
  std::string_view text_ = source_.written();
  /// The last of each that is open on this line.
  std::size_t bracket_ = npos;
  std::size_t parenthesis_ = npos;
  std::vector<Span> found_;
};

/// Cuts text at the ends of `spans`, which are in order, and marks what lies in them.
void make_literal(std::vector<Piece>& pieces, std::span<const Span> spans) {
  std::vector<Piece> cut;
  auto span = spans.begin();
  for (Piece rest : pieces) {
    while (rest.kind == PieceKind::text && span != spans.end() && span->begin < rest.span.end) {
      const bool is_inside = span->begin <= rest.span.begin;
      const std::uint32_t end = is_inside ? std::min(span->end, rest.span.end) : span->begin;
      if (end > rest.span.begin) {
        cut.push_back(rest);
        cut.back().span.end = end;
        rest.span.begin = end;
        cut.back().is_literal = rest.is_literal || is_inside;
      }
      if (span->end <= rest.span.begin) {
        ++span;
      } else if (rest.span.empty()) {
        break;
      }
    }
    if (rest.kind != PieceKind::text || !rest.span.empty()) {
      cut.push_back(rest);
    }
  }
  pieces = std::move(cut);
}

} // namespace

void scan_near_links(const Source& source, std::vector<Piece>& pieces, Sink& sink) {
  const std::vector<Span> found = NearLinkScanner(source, sink).scan(pieces);
  if (!found.empty()) {
    make_literal(pieces, found);
  }
}

void scan_links_in_html(const Source& source, const MappedText& html, Sink& sink) {
  const Generator generator = source.flavor().generator;
  const std::string_view text = html.text();
  // Elsewhere a component, or an attribute on an outer element, may have Markdown read here.
  if ((generator != Generator::github && generator != Generator::mdbook) || !contains(text, "](") ||
      contains(text, " markdown")) {
    return;
  }
  const std::string lower = ascii_lower(text);
  bool has_bracket = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '<' && is_alpha(char_at(text, at + 1))) {
      const std::size_t end = std::min(lower.find_first_of(" \n>", at), lower.size());
      const std::string name = lower.substr(at + 1, end - at - 1);
      const bool holds_code = is_one_of(name, "code kbd pre samp script style textarea tt");
      at = std::min(lower.find(holds_code ? "</" + name : ">", at), lower.size());
    } else if (text[at] == '[') {
      has_bracket = !is_word(char_at(text, at - 1));
    } else if (text[at] == ']' && std::exchange(has_bracket, false) &&
               char_at(text, at + 1) == '(') {
      if (const std::string_view destination = near_destination(text, at + 2, ')');
          !destination.empty()) {
        const Span span = html.to_file(destination);
        sink.refer({.kind = LinkKind::foreign_link,
                    .dialect = source.dialect(),
                    .target = std::string(destination),
                    .span = span,
                    .whole = span,
                    .advice = "Markdown in an HTML block is plain text up to the next blank line; "
                              "put a blank line before this link, or write it as <a href>"});
      }
    }
  }
}

} // namespace doclint::markdown
