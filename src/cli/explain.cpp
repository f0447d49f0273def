#include "doclint/base/paths.h"
#include "doclint/rules/rule.h"
#include "manual.h"

#include <fmt/format.h>

namespace doclint {
namespace {

std::string page_of(const Rule& rule, std::string_view heading) {
  const RuleExample& example = rule.example;
  const std::string_view language = extension_of(example.file_name).substr(1);
  return fmt::format("{} {}\n\nFinds {}. Default level: {}.\n\n{}\n\n"
                     "In `{}`{}:\n\n```{}\n{}```\n\nCorrected:\n\n```{}\n{}```\n",
                     heading, rule.name, rule.summary, name_of(rule.level), rule.explanation,
                     example.file_name,
                     example.flags.empty() ? "" : fmt::format(", with `{}`", example.flags),
                     language, example.failing, language, example.corrected);
}

std::string page_of(const ReasonText& reason) {
  return fmt::format(
      "# {}\n\nA link is unjudged for this reason when {}.\n\nTo remove the doubt: {}.\n",
      reason.id, reason.cause, reason.remedy);
}

} // namespace

std::string explanation(const std::string& rule) {
  if (const Rule* known = find_rule(rule)) {
    return page_of(*known, "#");
  }
  std::vector<std::string> names = known_names().rules;
  for (const ReasonText& reason : local_reasons()) {
    if (reason.id == rule) {
      return page_of(reason);
    }
    names.emplace_back(reason.id);
  }
  if (!rule.empty()) {
    throw UsageError("--explain: " + unknown_name_message(rule, names, "rule"));
  }
  std::string list;
  for (const Rule* each : all_rules()) {
    list += fmt::format("{:<20}{:<9}{}\n", each->name, name_of(each->level), each->summary);
  }
  list += "\nA link is unjudged when:\n";
  for (const ReasonText& reason : local_reasons()) {
    list += fmt::format("{:<20}{}\n", reason.id, reason.cause);
  }
  return list;
}

std::string rules_page() {
  std::string page = "<!-- Made by `doclint --generate rules` from src/rules. -->\n\n# Rules\n\n"
                     "An error or a warning fails a run. A note is listed, and fails it only "
                     "under\n`--fail-on note`.\n\n"
                     "| Rule | Level | Finds |\n|---|---|---|\n";
  for (const Rule* rule : all_rules()) {
    page += fmt::format("| [`{0}`](#{0}) | {1} | {2} |\n", rule->name, name_of(rule->level),
                        rule->summary);
  }
  for (const Rule* rule : all_rules()) {
    page += '\n' + page_of(*rule, "##");
  }
  page += "\n## Why a link is unjudged\n\n| Reason | When | To remove the doubt |\n|---|---|---|\n";
  for (const ReasonText& reason : local_reasons()) {
    page += fmt::format("| `{}` | {} | {} |\n", reason.id, reason.cause, reason.remedy);
  }
  return page;
}

} // namespace doclint
