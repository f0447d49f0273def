#pragma once

#include <string_view>
#include <vector>

namespace doclint::html {

/// Follows inline SVG and MathML, where `<title/>` closes itself and `<style>` holds markup.
/// It is the one part of tree building that changes how a page is tokenized.
class ForeignContent {
public:
  bool is_open() const { return !open_.empty(); }
  /// Whether a tag here is SVG or MathML, not HTML inside them.
  bool is_current() const { return is_open() && !open_.back().holds_html; }

  /// For `svg`, `math` and every tag while one is open. Returns whether the element is foreign.
  bool start_tag(std::string_view name, bool self_closing);
  /// Returns whether it closed a foreign element.
  bool end_tag(std::string_view name);

private:
  struct Element {
    std::string_view name;
    bool holds_html;
  };
  void break_out();

  std::vector<Element> open_;
};

} // namespace doclint::html
