#pragma once

#include <cstdint>
#include <string_view>

namespace doclint::markdown {

/// Whether a file is read where it lies.
enum class Purpose : std::uint8_t {
  document,
  /// A template or a part of other pages: its relative links start from somewhere else.
  pattern,
  /// The input or the expected output of a test, which may be broken on purpose.
  test_data,
};

/// `path` is relative to the project's top.
Purpose purpose_of(std::string_view path);

} // namespace doclint::markdown
