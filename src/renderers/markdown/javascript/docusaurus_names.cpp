#include "docusaurus_names.h"

#include "site_map.h"

#include "doclint/base/paths.h"

#include <re2/re2.h>

namespace doclint::markdown {

std::string_view without_number_prefix(std::string_view name) {
  const std::size_t digits = name.find_first_not_of("0123456789");
  if (digits == 0 || digits == npos ||
      (contains("-_.", name[digits]) && is_digit(char_at(name, digits + 1)))) {
    return name;
  }
  const std::size_t rest = name.find_first_not_of("-_. ", digits);
  return rest == npos || trim(name.substr(digits, rest - digits)).empty() ? name
                                                                          : name.substr(rest);
}

DocName name_of_doc(std::string_view file, const YamlValue& front, bool strips_numbers) {
  strips_numbers = strips_numbers && front["parse_number_prefixes"].text != "false";
  const auto plain = [&](std::string_view name) {
    return std::string(strips_numbers ? without_number_prefix(name) : name);
  };
  std::vector<std::string_view> parts = split(without_extension(file), '/');
  const std::string_view stem = parts.back();
  parts.pop_back();
  std::string folder;
  for (const std::string_view part : parts) {
    folder += plain(part) + "/";
  }
  const std::string name = front["id"].is_null() ? plain(stem) : front["id"].text;
  const std::string& slug = front["slug"].text;
  if (!slug.empty()) {
    return {folder + name, join_url(slug.starts_with('/') ? "/" : folder, slug)};
  }
  const bool is_index = is_one_of(ascii_lower(stem), "index readme") ||
                        (!parts.empty() && equals_ignoring_case(stem, parts.back()));
  return {folder + name, join_url(folder, is_index ? "" : name)};
}

std::string slug_of_post(std::string_view file, const YamlValue& front) {
  if (!front["slug"].is_null()) {
    return front["slug"].text;
  }
  std::string path(without_extension(file));
  path.resize(path.size() - (path.ends_with("/index") ? 6 : 0));
  static const RE2 dated(R"(^(.*)(\d{4})[-/](\d{1,2})[-/](\d{1,2})[-/]?(.*)$)");
  RE2::Replace(&path, dated, R"(\2/\3/\4/\1\5)");
  return path;
}

} // namespace doclint::markdown
