#pragma once

#include "sighting.h"

namespace doclint::doxygen {

/// Reads off a page of Doxygen's HTML whose documentation each part of it is.
class PageSightings {
public:
  /// Both views must outlive this object.
  PageSightings(std::string_view page, std::string_view stem);

  /// `link` is the link's element or a piece of prose. The key is left to the caller.
  Sighting at(Span link) const;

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
