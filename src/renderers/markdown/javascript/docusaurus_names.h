#pragma once

#include "doclint/syntax/yaml/yaml.h"

// How Docusaurus names a page. Each `file` is relative to its plugin's directory.
namespace doclint::markdown {

/// `intro` for `02-intro`. A date or a version, such as `1.2-notes`, keeps its number.
std::string_view without_number_prefix(std::string_view name);

struct DocName {
  std::string id;
  std::string slug;
};
DocName name_of_doc(std::string_view file, const YamlValue& front, bool strips_numbers);

std::string slug_of_post(std::string_view file, const YamlValue& front);

} // namespace doclint::markdown
