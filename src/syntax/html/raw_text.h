#pragma once

#include <string_view>

// Where the parts of a page that hold no markup end. Offsets index `text`; a part that never
// ends runs to `text.size()`.
namespace doclint::html {

/// The `<` of the end tag of `name`, an element such as `style`.
std::size_t end_of_raw_text(std::string_view text, std::size_t from, std::string_view name);
/// The `<` of the `</script>` that counts: one inside `<!-- <script>` does not.
std::size_t end_of_script(std::string_view text, std::size_t from);
/// Past the comment whose `<!--` is at `from`.
std::size_t end_of_comment(std::string_view text, std::size_t from);
/// Past the next `closer`.
std::size_t end_after(std::string_view text, std::size_t from, std::string_view closer);

} // namespace doclint::html
