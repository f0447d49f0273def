#pragma once

#include "doclint/base/strings.h"
#include "renderers/sphinx/documents.h"

#include <nlohmann/json.hpp>

namespace doclint::testing {

/// A cell as Jupyter saves it, with one string for each line. `more` holds other members.
inline nlohmann::json cell(std::string_view type, std::string_view text,
                           std::string_view more = "{}") {
  nlohmann::json made{{"cell_type", type}, {"metadata", nlohmann::json::object()}};
  if (type == "code") {
    made["outputs"] = nlohmann::json::array();
    made["execution_count"] = nullptr;
  }
  made.update(nlohmann::json::parse(more));
  for (const std::string_view line : split(text, '\n')) {
    made["source"].push_back(std::string(line) + '\n');
  }
  return made;
}
inline nlohmann::json prose(std::string_view text, std::string_view more = "{}") {
  return cell("markdown", text, more);
}

/// The first line of a first cell with no other members is line 7, and its text starts in column 6.
inline std::string notebook_of(const std::vector<nlohmann::json>& cells) {
  return nlohmann::json{{"cells", cells},
                        {"metadata", {{"language_info", {{"name", "python"}}}}},
                        {"nbformat", 4},
                        {"nbformat_minor", 4}}
      .dump(1);
}

inline constexpr std::string_view with_attachment =
    R"({"attachments": {"my plot.png": {"image/png": "AAAA"}}})";

} // namespace doclint::testing
