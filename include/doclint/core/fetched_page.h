#pragma once

#include <string_view>

namespace doclint {

/// An HTML page as its server sent it.
struct FetchedPage {
  std::string_view url;
  std::string_view bytes;
  std::string_view charset; ///< from `Content-Type`, or empty
};

} // namespace doclint
