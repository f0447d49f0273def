#include "safe_edits.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

/// Without a Doxyfile, kernel-doc or gtk-doc may be the reader, and they show `\[` as written.
bool is_read_as_written(const std::string& path, const Membership& membership) {
  const Setup& setup = membership.project->setup;
  return setup.has_doxyfile() && membership.rendering != Rendering::none &&
         !setup.is_unknown("MARKDOWN_SUPPORT") && !setup.filter_of(path);
}

bool ends_in_doc_opener(std::string_view before) {
  return before.ends_with("///") || before.ends_with("//!") || before.ends_with("/**") ||
         before.ends_with("/*!");
}

/// Finds the `[name]` by which `\snippet` cuts a block out of a file.
class SnippetMarkers {
public:
  explicit SnippetMarkers(std::string_view text) : text_(text) {}

  /// `//! [name]`, with nothing else on that line of the comment.
  bool is_marker(Span brackets) const {
    const std::string_view before =
        text_.substr(0, text_.find_last_not_of(" \t", brackets.begin - 1) + 1);
    const std::string_view after =
        text_.substr(std::min(text_.find_first_not_of(" \t\r", brackets.end), text_.size()));
    return ends_in_doc_opener(before) &&
           (after.empty() || after.starts_with('\n') || after.starts_with("*/"));
  }

  /// Doxygen finds a marker anywhere on a line, and wants it exactly twice in the file.
  bool may_be_marker(Span brackets) {
    if (counts_.empty()) {
      count_brackets();
    }
    return !is_subscript(brackets.begin) && counts_[brackets.in(text_)] == 2;
  }

private:
  bool is_subscript(std::size_t open) const { return is_word(char_at(text_, open - 1)); }

  /// Subscripts are left out, so that fixing one does not change the count for another pair.
  void count_brackets() {
    for (std::size_t open = text_.find('['); open != npos; open = text_.find('[', open + 1)) {
      const std::size_t close = text_.find_first_of("[]", open + 1);
      if (char_at(text_, close) == ']' && !is_subscript(open)) {
        ++counts_[text_.substr(open, close + 1 - open)];
      }
    }
  }

  std::string_view text_;
  std::unordered_map<std::string_view, std::size_t> counts_;
};

} // namespace

void keep_safe_edits(const std::string& path, std::string_view text, const Membership& membership,
                     std::span<Comment> comments) {
  const bool knows_reader = is_read_as_written(path, membership);
  SnippetMarkers markers(text);
  for (Comment& comment : comments) {
    std::erase_if(comment.links, [&](const Link& link) {
      return link.kind == LinkKind::brackets && markers.is_marker(link.whole);
    });
    for (Link& link : comment.links) {
      if (link.kind == LinkKind::bare_url && ends_in_doc_opener(text.substr(0, link.whole.begin))) {
        link.spelling = Spelling::uneditable;
        link.advice = "put a space before it, then write <" + link.target +
                      ">; a < right after the opener moves a comment to the previous member";
      } else if (!knows_reader ||
                 (link.kind == LinkKind::brackets && markers.may_be_marker(link.whole))) {
        link.spelling = Spelling::uneditable;
      }
    }
  }
}

} // namespace doclint::doxygen
