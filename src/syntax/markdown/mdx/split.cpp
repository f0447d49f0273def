#include "../source.h"
#include "jsx.h"

#include "doclint/syntax/markdown/front_matter.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

std::size_t run_size(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of(text[at], at), text.size()) - at;
}

/// The `id` of `{/* #id */}` or `<!-- #id -->`; else empty.
std::string_view id_in_comment(std::string_view comment) {
  const std::size_t hash = comment.find_first_not_of("{/*<!- ");
  if (char_at(comment, hash) != '#') {
    return {};
  }
  const std::string_view rest = comment.substr(hash + 1);
  return rest.substr(0, std::min(rest.find_first_of(" *\n"), rest.find("-->")));
}

class MdxSplitter {
public:
  explicit MdxSplitter(std::string_view text) : text_(text), parts_{std::string(text)} {}

  MdxParts split() {
    for (at_ = front_matter(text_).size(); at_ < text_.size(); ++at_) {
      read_line();
    }
    return std::move(parts_);
  }

private:
  std::size_t line_end(std::size_t from) const {
    return std::min(text_.find('\n', from), text_.size());
  }
  std::string_view rest_of_line(std::size_t from) const {
    return text_.substr(from, line_end(from) - from);
  }
  void overwrite(Span span, char filler) {
    parts_.markdown.replace(span.begin, span.size(), span.size(), filler);
  }

  /// Leaves `at_` at the end of the last line that it has read.
  void read_line() {
    const std::string_view whole = rest_of_line(at_);
    const std::size_t prefix = container_prefix(whole);
    const std::string_view line = trim_right(whole.substr(prefix));
    const bool may_be_module = !in_paragraph_ && prefix == 0 &&
                               (line.starts_with("import ") || line.starts_with("export "));
    at_ += prefix;
    in_paragraph_ = false;
    if (line.empty()) {
      at_ = line_end(at_);
    } else if (!read_fence(line) && !(may_be_module && read_module())) {
      const std::size_t marks = line.front() == '#' ? run_size(line, 0) : 0;
      read_inlines(marks > 0 && is_blank(char_at(line, marks)));
    }
  }

  bool read_fence(std::string_view line) {
    const char mark = line.front();
    const std::size_t size = run_size(line, 0);
    const std::string_view info = trim(line.substr(size));
    if (!contains("`~$", mark) || size < (mark == '$' ? 2 : 3) ||
        (mark != '~' && contains(info, mark))) {
      return false;
    }
    // Docusaurus takes the fences off an `mdx-code-block`.
    if (info == "mdx-code-block" || (info.empty() && size == unwrapped_fence_)) {
      unwrapped_fence_ = info.empty() ? 0 : size;
      overwrite({at_, at_ + line.size()}, ' ');
      at_ = line_end(at_);
      return true;
    }
    const std::size_t begin = at_;
    for (at_ = line_end(at_); at_ < text_.size();) {
      std::string_view next = trim_right(rest_of_line(at_ + 1));
      at_ = line_end(at_ + 1);
      next.remove_prefix(std::min(next.find_first_not_of("> \t"), next.size()));
      if (mark == '$' ? next.ends_with("$$") || next.starts_with("```")
                      : next.size() >= size && next.find_first_not_of(mark) == npos) {
        break;
      }
    }
    parts_.code_blocks.emplace_back(begin, at_);
    return true;
  }

  bool read_module() {
    const std::optional<std::size_t> end = reader_.module_end(at_);
    if (!end) {
      return false;
    }
    const Span module(at_, line_end(*end));
    std::ranges::copy(read_js_imports(module.in(text_)), std::back_inserter(parts_.imports));
    overwrite(module, ' ');
    at_ = module.end;
    return true;
  }

  void read_inlines(bool is_heading) {
    islands_.clear();
    bool has_text = false;
    while (at_ < text_.size() && text_[at_] != '\n') {
      const char c = text_[at_];
      const std::size_t begin = at_;
      if ((c == '<' && read_tag()) || (c == '{' && read_expression(is_heading, has_text))) {
        islands_.emplace_back(begin, at_);
        continue;
      }
      has_text = has_text || !is_blank(c);
      skip_text();
    }
    for (const Span island : islands_) {
      if (has_text) {
        replace_inline(island, is_heading);
      } else {
        overwrite(island, ' '); // a line of tags alone divides blocks, as a blank one does
      }
    }
    in_paragraph_ = has_text && !is_heading;
  }

  /// Steps over a character, or over all of something in which `<` and `{` are plain text.
  void skip_text() {
    const char c = text_[at_];
    if (c == '\\' && is_punctuation(char_at(text_, at_ + 1))) {
      at_ += 2;
    } else if (c == '`') {
      skip_code_span();
    } else if (c == ']' && char_at(text_, at_ + 1) == '(') { // a link's destination
      const char* ends = char_at(text_, at_ + 2) == '<' ? ">\n" : ") \n";
      at_ = std::min(text_.find_first_of(ends, at_), text_.size());
    } else {
      ++at_;
    }
  }

  void skip_code_span() {
    const std::size_t size = run_size(text_, at_);
    at_ += size;
    std::size_t end = at_;
    while (!reader_.has_given_up() && (end = text_.find_first_of("`\n", end)) != npos) {
      if (text_[end] == '\n') {
        const std::string_view next = trim(rest_of_line(++end));
        if (next.empty() || contains("#|", next.front()) || next.starts_with("```") ||
            next.starts_with("- ")) {
          break;
        }
        continue;
      }
      const std::size_t run = run_size(text_, end);
      end += run;
      if (run == size) {
        at_ = end;
        return;
      }
    }
    reader_.waste(at_, std::min(end, text_.size()));
  }

  bool read_tag() {
    if (text_.substr(at_).starts_with("<!--")) {
      const std::optional<std::size_t> end = reader_.after("-->", at_ + 2);
      if (end) {
        parts_.comments.emplace_back(at_, *end);
        at_ = *end;
      }
      return end.has_value();
    }
    std::optional<JsxTag> tag = reader_.tag(at_);
    if (!tag) {
      return false;
    }
    at_ = tag->end;
    if (!tag->closes && !tag->element.name.empty()) {
      parts_.elements.push_back(std::move(tag->element));
    }
    return true;
  }

  bool read_expression(bool is_heading, bool follows_text) {
    // `{#id}` is the id of a heading, and no JavaScript.
    const auto end = char_at(text_, at_ + 1) == '#' ? std::nullopt : reader_.expression_end(at_);
    if (!end) {
      return false;
    }
    const std::string_view code = trim(text_.substr(at_ + 1, *end - at_ - 2));
    if (code.starts_with("/*") && code.ends_with("*/")) {
      parts_.comments.emplace_back(at_, *end);
    } else if (follows_text && contains(code, "\n\n")) {
      reader_.waste(at_, *end);
      return false;
    } else if (is_heading && !parts_.computed_heading) {
      parts_.computed_heading = static_cast<std::uint32_t>(at_);
    }
    at_ = *end;
    return true;
  }

  /// Puts a bare HTML tag in its place, which md4c keeps apart from the text around it.
  void replace_inline(Span island, bool is_heading) {
    const std::string_view written = island.in(text_);
    const std::string_view id = is_heading ? id_in_comment(written) : "";
    const bool closes = written.starts_with("</");
    std::string_view name = written.substr(closes ? 2 : 1);
    name = name.substr(0, name.find_first_of(" \t\n/>"));
    name = name == "Link" ? "a" : name;
    const std::string start =
        !id.empty() ? "{#" + std::string(id) + "}"
                    : (closes ? "</" : "<") + std::string(is_one_of(name, "a code") ? name : "x");
    if (start.size() >= island.size()) {
      overwrite(island, '%');
      return;
    }
    overwrite(island, ' ');
    parts_.markdown.replace(island.begin, start.size(), start);
    parts_.markdown[island.end - 1] = id.empty() ? '>' : ' ';
  }

  std::string_view text_;
  MdxParts parts_;
  JsxReader reader_{text_};
  std::size_t at_ = 0;
  /// The tags, expressions and comments of the current line.
  std::vector<Span> islands_;
  bool in_paragraph_ = false;
  std::size_t unwrapped_fence_ = 0;
};

} // namespace
} // namespace doclint::markdown

namespace doclint {

MdxParts split_mdx(std::string_view text) { return markdown::MdxSplitter(text).split(); }

} // namespace doclint
