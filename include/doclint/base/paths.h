#pragma once

#include <string>
#include <string_view>

// Paths as text, with `/` between their parts. Nothing here touches the disk.
// Inside doclint a path is absolute and normal: no `.`, `..`, `//` or final `/`.
namespace doclint {

/// `relative` as seen from `directory`, made normal. An absolute `relative` stands alone.
std::string join_path(std::string_view directory, std::string_view relative);
std::string_view parent_of(std::string_view path);
std::string_view file_name_of(std::string_view path);
/// With its dot; empty if there is none.
std::string_view extension_of(std::string_view path);
std::string_view without_extension(std::string_view path);
/// True for `directory` itself too.
bool is_within(std::string_view path, std::string_view directory);
/// How to reach `path` from `directory`; "." if they are the same.
std::string relative_path(std::string_view path, std::string_view directory);

} // namespace doclint
