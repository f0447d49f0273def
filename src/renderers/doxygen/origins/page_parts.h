#pragma once

#include "clues.h"

#include "doclint/trace/matching.h"

namespace doclint::doxygen {

/// Reads off a page of Doxygen's HTML whose documentation each part of it is.
class PageParts {
public:
  /// Both views must outlive this object.
  PageParts(std::string_view page, std::string_view stem);

  /// `link` is the link's element or a piece of prose.
  trace::BuiltLink built_link(Span link, std::string key) const;
  CommentClues clues_for(const trace::BuiltLink& link) const;

private:
  /// A part of the page, which lasts until the next one starts.
  struct Part {
    std::size_t begin = 0;
    std::vector<std::string> owners{};
    std::string scope{};
    std::string_view signature{}; ///< markup
  };

  std::string_view page_;
  std::string_view stem_;
  std::vector<Part> parts_;
};

} // namespace doclint::doxygen
