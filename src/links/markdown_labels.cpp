#include "doclint/links/markdown_labels.h"

namespace doclint::markdown {
namespace {

/// A character class, a quoted key or an optional flag: `[0-9]`, `['a']`, `[-v]`, `[:port]`.
bool is_notation(std::string_view inside) {
  const bool has_range = contains(inside, "a-z") || contains(inside, "A-Z") ||
                         contains(inside, "0-9") || contains(inside, "a-f");
  return (has_range && !contains(inside, ' ') && inside.size() <= 16) ||
         contains("'\"-:<\\,=?/^", char_at(inside, 0));
}

bool is_one_token(std::string_view inside) { return inside.find_first_of(" \n`[") == npos; }

/// Whether only marks of lists, quotes and emphasis stand before `offset` on its line.
bool starts_item(std::string_view text, std::size_t offset) {
  const std::size_t before = text.substr(0, offset).find_last_not_of("-+*># \t");
  return before == npos || text[before] == '\n';
}

} // namespace

bool is_prose(const Link& name, std::string_view text, const MarkdownOutline& outline) {
  if (name.form == LinkForm::shortcut) {
    return true;
  }
  if (name.form == LinkForm::collapsed) {
    return name.is_subscript || all_digits(name.target);
  }
  if (name.form != LinkForm::full) {
    return false;
  }
  const std::string_view shown = name.companion.in(text).substr(1, name.companion.size() - 2);
  if (is_notation(name.target) || trim(shown).size() != shown.size() ||
      (shown.empty() && name.role != "image")) {
    return true;
  }
  if (!is_one_token(shown) || name.role == "image") {
    return false;
  }
  const bool are_indices = (all_digits(shown) || shown.size() == 1) &&
                           (all_digits(name.target) || name.target.size() == 1);
  // Changelogs tag their entries: `- [Fix][Parser] Accept tabs`.
  const bool are_tags = outline.labels.empty() && starts_item(text, name.companion.begin) &&
                        is_upper(name.target.front()) && is_one_token(name.target);
  const bool are_citations = outline.labels.empty() && shown != name.target &&
                             without_digits(shown) == without_digits(name.target);
  return name.is_subscript || are_indices || are_tags || are_citations ||
         (is_notation(shown) && !shown.starts_with('-'));
}

bool is_marker(const Link& name) {
  return name.form == LinkForm::shortcut && is_one_of(name.target, "TOC _TOC_ toc");
}

Problem MissingLabels::problem_of(const Link& name) const {
  const bool is_footnote = name.role == "footnote";
  Problem missing{.fault = Fault::missing_name,
                  .message = std::string(is_footnote ? "the footnote [" : "the label [") +
                             name.target + "] is not defined"};
  if (!is_footnote) {
    missing.suggestion = near_labels_.nearest(name.target, labels_);
  }
  if (missing.suggestion.empty()) {
    missing.help =
        "after a blank line, add `[" + name.target + "]: " + (is_footnote ? "text`" : "URL`");
  }
  return missing;
}

} // namespace doclint::markdown
