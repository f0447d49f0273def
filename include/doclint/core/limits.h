#pragma once

#include <cstddef>

// Input past one of these gets an `unreadable-file` finding. docs/limits.md lists them.
namespace doclint {

/// Blocks, modules, brackets or tokens inside one another, wherever a parser recurses.
inline constexpr std::size_t max_nesting = 200;
/// Files that include one another in a chain.
inline constexpr std::size_t max_include_depth = 64;
/// The text that one RST document includes, counting a file each time that it is included.
inline constexpr std::size_t max_included_size = std::size_t{64} << 20U;

} // namespace doclint
