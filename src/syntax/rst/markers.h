#pragma once

#include <string_view>

// How a line can start. Each gives the marker's length in bytes, or 0 if the line has none.
namespace doclint::rst {

/// `marker` followed by white space or nothing.
std::size_t word_marker(std::string_view line, std::string_view marker);
std::size_t bullet_marker(std::string_view line);
std::size_t enumerator_marker(std::string_view line);
/// `:name:`
std::size_t field_marker(std::string_view line);
/// `-o FILE, --output=FILE`, before two spaces and a description.
std::size_t option_marker(std::string_view line);
/// `name::`
std::size_t directive_marker(std::string_view line);

bool is_punctuation(char c);
/// One punctuation character, repeated.
bool is_adornment(std::string_view line);
bool is_grid_border(std::string_view line);
bool is_simple_table_top(std::string_view line);

} // namespace doclint::rst
