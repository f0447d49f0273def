#include "reserved_scanner.h"

#include "extension_syntax.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

constexpr std::string_view html_containers =
    "article aside blockquote center details div dl figure footer form header nav ol section "
    "table ul";
/// What these tags of Liquid and Jinja enclose goes to Markdown as it stands.
constexpr std::string_view control_tags = "block case for if ifversion unless with";

/// Shortcodes are a site's own, so only their names tell that they enclose code.
bool encloses_code(std::string_view tag) {
  return is_one_of(tag, "chart comment goat hl katex latex math mermaid plantuml") ||
         contains(tag, "highlight") || tag.starts_with("code") || tag.ends_with("code");
}

bool has_blank_line(std::string_view text) {
  return std::ranges::any_of(split(text, '\n'),
                             [](std::string_view line) { return trim(line).empty(); });
}

bool is_written_markup(const Piece& piece) {
  return piece.kind == PieceKind::text || piece.kind == PieceKind::html;
}

} // namespace

bool ReservedScanner::has_extensions() const {
  return source_.flavor().is_site() || source_.dialect() == Dialect::myst;
}

void ReservedScanner::scan(Pieces pieces) {
  block_ = {};
  for (const Piece& piece : pieces) {
    if (is_written_markup(piece) || (piece.kind == PieceKind::code && !piece.span.empty())) {
      block_ = {block_.empty() ? piece.span.begin : block_.begin, piece.span.end};
    }
  }
  for (const Piece& piece : pieces) {
    if (is_written_markup(piece)) {
      scan_line_of(piece.span.begin);
      scan_piece(piece);
    }
  }
  // An object, in JSX or as Hugo's front matter, may hold blank lines.
  if (!braces_.empty() && trim_right(text_.substr(braces_.front() + 1, 1)).empty()) {
    if (const std::size_t close = closer_of(braces_.front(), brace_line_); close != npos) {
      reserved_.add({braces_.front(), close + 2}, Reserved::unsure);
    }
  }
  braces_.clear();
  if (!raw_elements_.empty() && raw_elements_.back()) {
    reserved_.add(block_, Reserved::unsure);
  }
}

void ReservedScanner::scan_line_of(std::size_t offset) {
  if (offset < line_.end) {
    return;
  }
  const std::size_t begin = text_.substr(0, offset).rfind('\n') + 1;
  const std::size_t end = std::min(text_.find('\n', offset), text_.size());
  line_ = {begin + container_prefix(text_.substr(begin, end - begin)), end};
  const std::string_view line = line_.in(text_);
  if (line_.begin < resume_) {
    return;
  }
  if (source_.flavor().is_site() && is_module_line(line)) {
    resume_ = std::max(line_.end, block_.end);
    reserved_.add({line_.begin, resume_}, Reserved::unsure);
  } else if (is_directive_line(line)) {
    saw_generator_syntax_ = true;
    reserved_.add(line_, Reserved::unsure);
    if (source_.flavor().generator == Generator::mkdocs && takes_options(line)) {
      resume_ = options_end(text_, end, line_.begin - begin, line.starts_with(':'));
      reserved_.add({end, resume_}, Reserved::unsure);
    }
  }
}

void ReservedScanner::scan_piece(const Piece& piece) {
  const bool is_text = piece.kind == PieceKind::text;
  const Generator generator = source_.flavor().generator;
  if (!is_text && (generator == Generator::mkdocs || generator == Generator::jekyll) &&
      !reserved_.is_code(piece.span)) {
    follow_raw_elements(piece.span.in(text_));
  }
  for (std::size_t at = std::max<std::size_t>(piece.span.begin, resume_); at < piece.span.end;
       at = std::max(at + 1, resume_)) {
    const char c = text_[at];
    if (c == '{') {
      read_brace(at);
    } else if (c == '}' && !braces_.empty()) {
      reserved_.add({braces_.back(), at + 1}, Reserved::unsure);
      braces_.pop_back();
    } else if (c == '\\') {
      read_backslash(at);
    } else if (c == '$' && char_at(text_, at + 1) == '$' && char_at(text_, at - 1) != '\\') {
      read_formula(at, dollars_);
    } else if (c == '[' && is_text) {
      reserved_.add(extension_brackets(text_.substr(0, block_.end + 1), at), Reserved::unsure);
    } else if (c == '<' && is_text) {
      read_component(at);
    }
  }
}

/// Python-Markdown and kramdown leave all up to the end tag as HTML, blank lines or not.
void ReservedScanner::follow_raw_elements(std::string_view html) {
  for (std::size_t at = html.find('<'); at != npos; at = html.find('<', at + 1)) {
    const std::string_view tag = html.substr(at + 1, html.find_first_of("<>", at + 1) - at - 1);
    const bool closes = tag.starts_with('/');
    const std::string_view name = tag.substr(closes ? 1 : 0);
    if (!is_one_of(name.substr(0, name.find_first_of(" \t\r")), html_containers)) {
      continue;
    }
    if (!closes) {
      raw_elements_.push_back(!contains(tag, " markdown") ||
                              (!raw_elements_.empty() && raw_elements_.back()));
    } else if (!raw_elements_.empty()) {
      raw_elements_.pop_back();
    }
  }
}

void ReservedScanner::read_brace(std::size_t at) {
  const bool is_tag = read_tag(at, shortcode_) || read_tag(at, markdown_shortcode_) ||
                      read_tag(at, statement_) || read_tag(at, expression_);
  if (!is_tag && has_extensions()) {
    braces_.push_back(at);
  }
}

bool ReservedScanner::read_tag(std::size_t at, Delimiters& delimiters) {
  const std::size_t inside = at + delimiters.open.mark.size();
  if (!text_.substr(at).starts_with(delimiters.open.mark)) {
    return false;
  }
  const std::size_t close = delimiters.close.in(text_, inside);
  if (close == npos || delimiters.open.in(text_, inside) < close) {
    return false;
  }
  saw_generator_syntax_ = true;
  const Span tag(at, close + delimiters.close.mark.size());
  // The two marks may belong together by chance, as in `{{a}+b}` and a later `x^{y^{2}}`.
  const std::string_view content = text_.substr(inside, close - inside);
  const bool is_sure = !has_blank_line(tag.in(text_)) && !contains(content, "](") &&
                       (&delimiters != &expression_ || !contains(content, '}'));
  reserved_.add(tag, is_sure ? Reserved::code : Reserved::unsure);
  resume_ = tag.end;
  if (&delimiters != &expression_) {
    read_body(at, tag.end);
  }
  return true;
}

void ReservedScanner::read_body(std::size_t opener, std::size_t begin) {
  if (!bodies_) {
    bodies_ = pair_tags(text_);
  }
  const auto found = bodies_->find(opener);
  if (found == bodies_->end() || found->second.end < begin ||
      is_one_of(found->second.name, control_tags)) {
    return;
  }
  const TagBody& body = found->second;
  const bool is_code = source_.flavor().is_site() && text_[opener] == '{' &&
                       char_at(text_, opener + 2) != '%' && encloses_code(body.name);
  reserved_.add({begin, body.end}, is_code ? Reserved::code : Reserved::unsure);
  resume_ = is_code ? body.end : resume_;
  saw_generator_syntax_ = true;
}

void ReservedScanner::read_backslash(std::size_t at) {
  const std::string_view rest = text_.substr(at);
  if (rest.starts_with("\\(")) {
    saw_generator_syntax_ = read_formula(at, round_close_) || saw_generator_syntax_;
  } else if (rest.starts_with("\\[")) {
    read_formula(at, square_close_);
  } else if (rest.starts_with("\\begin{")) {
    read_body(at, at);
  }
}

bool ReservedScanner::read_formula(std::size_t at, NextMark& close) {
  const std::size_t end = closer_of(at, close);
  if (end == npos) {
    return false;
  }
  // Only a displayed formula, whose mark starts or ends a line, goes on after its block.
  const bool is_displayed =
      at <= line_.begin + 1 || at + 2 >= line_.end || text_[at + 2] == '\r' || at == block_.begin;
  if (end >= block_.end && !is_displayed) {
    return false;
  }
  reserved_.add({at, end + 2}, Reserved::unsure);
  resume_ = end + 2;
  return true;
}

/// Where `close` stands after the opener at `at`, unless a code block comes first.
std::size_t ReservedScanner::closer_of(std::size_t at, NextMark& close) {
  const std::size_t end = close.in(text_, at + 2);
  return end < block_.end || end < fence_.in(text_, block_.end) ? end : npos;
}

/// A tag of Vue or JSX is no HTML to Markdown: `<Tabs @change="go(a[0])" items={[1, 2]}>`.
void ReservedScanner::read_component(std::size_t at) {
  const std::string_view rest = text_.substr(0, block_.end).substr(at + 1);
  if (!is_alpha(char_at(rest, 0))) {
    return;
  }
  std::size_t end = rest.find_first_of("<>");
  while (char_at(rest, end) == '>' && rest[end - 1] == '=') {
    end = rest.find_first_of("<>", end + 1);
  }
  const std::string_view tag = rest.substr(0, end);
  if (contains(tag, "=\"") || contains(tag, "='") || contains(tag, "={")) {
    reserved_.add({at, at + 1 + tag.size()}, Reserved::unsure);
  }
}

} // namespace doclint::markdown
