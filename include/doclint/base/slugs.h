#pragma once

#include <string>
#include <string_view>

// How each renderer of Markdown turns the text of a heading into an id.
namespace doclint {

/// Also that of Jekyll, Hugo and Docusaurus.
std::string github_slug(std::string_view heading);
std::string mdbook_slug(std::string_view heading);
std::string mkdocs_slug(std::string_view heading);
std::string vitepress_slug(std::string_view heading);

} // namespace doclint
