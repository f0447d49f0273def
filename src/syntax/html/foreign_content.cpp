#include "foreign_content.h"

#include "doclint/base/strings.h"
#include "doclint/core/limits.h"

namespace doclint::html {

bool ForeignContent::start_tag(std::string_view name, bool self_closing) {
  constexpr std::string_view html_only =
      "b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img "
      "li listing menu meta nobr ol p pre ruby s small span strong strike sub sup table tt u ul "
      "var";
  const std::string lower = ascii_lower(name);
  if (is_current() && is_one_of(lower, html_only)) {
    break_out();
  }
  if (!is_current() && lower != "svg" && lower != "math") {
    return false;
  }
  if (!self_closing && open_.size() < max_nesting) {
    open_.push_back({name, is_one_of(lower, "foreignobject desc title mi mo mn ms mtext")});
  }
  return true;
}

bool ForeignContent::end_tag(std::string_view name) {
  for (std::size_t depth = open_.size(); depth > 0; --depth) {
    if (equals_ignoring_case(open_[depth - 1].name, name)) {
      open_.resize(depth - 1);
      return true;
    }
  }
  break_out(); // the tag closes an HTML element around the SVG or MathML
  return false;
}

void ForeignContent::break_out() {
  while (is_current()) {
    open_.pop_back();
  }
}

} // namespace doclint::html
