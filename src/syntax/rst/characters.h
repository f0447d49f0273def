#pragma once

#include <string>
#include <string_view>

// The character rules of docutils' inline markup.
namespace doclint::rst {

bool is_space_at(std::string_view text, std::size_t at);
bool is_space_before(std::string_view text, std::size_t at);
/// Whether an odd number of backslashes stands before `at`.
bool is_escaped(std::string_view text, std::size_t at);
/// Whether what stands before `at` lets markup start there.
bool may_start_markup(std::string_view text, std::size_t at);
/// Whether what stands at `at` lets markup end before it.
bool may_end_markup(std::string_view text, std::size_t at);
/// Whether the start-string from `begin` to `end` stands between a pair such as `(` and `)`.
bool is_quoted(std::string_view text, std::size_t begin, std::size_t end);

/// Where the name that starts at `begin` ends: words joined by one of `-._+:`.
std::size_t simple_name_end(std::string_view text, std::size_t begin);
/// Where the longest such name that ends at `end` starts.
std::size_t simple_name_begin(std::string_view text, std::size_t end);

/// Drops escaping backslashes, and escaped white space with them.
std::string unescape(std::string_view text);
/// A URL loses its white space, unless that is escaped.
std::string unescape_url(std::string_view text);

} // namespace doclint::rst
