#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace doclint {

/// A half-open range of bytes. The file size limit keeps offsets within 32 bits.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  constexpr Span() = default;
  constexpr Span(std::size_t from, std::size_t to)
      : begin(static_cast<std::uint32_t>(from)), end(static_cast<std::uint32_t>(to)) {}

  constexpr std::size_t size() const { return end - begin; }
  constexpr bool empty() const { return begin == end; }
  constexpr bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
  constexpr std::string_view in(std::string_view text) const { return text.substr(begin, size()); }

  friend constexpr auto operator<=>(Span, Span) = default;
};

/// Where `part`, a view into `whole`, stands in it.
inline Span span_within(std::string_view whole, std::string_view part) {
  const auto begin = static_cast<std::size_t>(part.data() - whole.data());
  return {begin, begin + part.size()};
}

} // namespace doclint
