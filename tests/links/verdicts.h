#pragma once

#include "support/project.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace doclint::testing {

/// Pairs of a URL and how a link to it ends: "holds", "external", a rule's name, or a reason's id.
/// A note has "note " before its reason, and a did-you-mean follows after " -> ".
using Verdicts = std::vector<std::pair<std::string, std::string>>;

/// Checks the links in a file at the top of the project. `command` runs doclint.
inline void expect_verdicts(const Project& project, const Verdicts& expected,
                            const std::string& command = "doclint") {
  for (const auto& [url, wanted] : expected) {
    project.write("LINKS.md", "[a](" + url + ")\n");
    const Output output = project.shell(command + " --format json LINKS.md");
    ASSERT_LE(output.exit_code, 1) << output.err;
    const nlohmann::json report = nlohmann::json::parse(output.out);
    const nlohmann::json& summary = report.at("summary");
    std::string verdict = summary.at("external") == 1 ? "external" : "holds";
    if (!report.at("findings").empty()) {
      const nlohmann::json& finding = report.at("findings").at(0);
      verdict = finding.at("level") == "error" ? finding.value("rule", "")
                                               : "note " + finding.value("reason", "");
      verdict += finding.contains("suggestion") ? " -> " + finding.value("suggestion", "") : "";
    } else if (summary.at("unjudged") == 1) {
      verdict = summary.at("unjudged_by_reason").begin().key();
    }
    EXPECT_EQ(verdict, wanted) << url << " with " << command;
  }
}

} // namespace doclint::testing
