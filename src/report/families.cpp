#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "entries.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint {
namespace {

/// Fewer entries than this are listed one by one, not folded.
constexpr std::size_t smallest_family = 10;

struct Family {
  std::string key; ///< empty for an entry that stands alone
  std::string members;
};

bool holds_hash(std::string_view anchor) {
  std::size_t run = 0;
  return std::ranges::any_of(anchor, [&](char c) {
    run = hex_value(c) >= 0 ? run + 1 : 0;
    return run == 16;
  });
}

/// A finding with a source line is in no family, as each such line needs its own edit.
Family family_of(const Finding& finding) {
  if (!is_built(finding.format) || finding.origin) {
    return {};
  }
  const std::string_view cause = finding.group;
  const std::string_view anchor = cause.substr(cause.rfind('#') + 1);
  if (finding.rule == "dead-anchor" && holds_hash(anchor)) {
    return {"#", "missing anchors with generated names"};
  }
  if (finding.rule == "dead-anchor" && !cause.empty() && finding.suggestion.empty()) {
    return {fmt::format("#{}", anchor), "pages without that anchor"};
  }
  // Images and downloads are copied in bulk, so they go missing together. Pages do not.
  const std::string_view extension = extension_of(cause);
  if (finding.rule == "dead-link" && !extension.empty() && format_of(cause) != Format::html) {
    return {fmt::format("{}/{}", parent_of(cause), extension),
            fmt::format("missing {} files in that directory", extension)};
  }
  return {};
}

} // namespace

std::vector<ReportEntry> fold_families(std::vector<ReportEntry> entries) {
  std::vector<Family> families;
  StringMap<std::size_t> sizes;
  for (const ReportEntry& entry : entries) {
    Family& family = families.emplace_back(family_of(*entry.lead));
    if (!family.key.empty()) {
      ++sizes[family.key.append(name_of(entry.lead->level))];
    }
  }
  std::vector<ReportEntry> folded;
  StringSet shown;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const std::size_t size = sizes[families[at].key];
    if (size < smallest_family) {
      folded.push_back(std::move(entries[at]));
    } else if (shown.insert(families[at].key).second) {
      folded.emplace_back(std::move(entries[at])).alike =
          fmt::format("{} more {}", size - 1, families[at].members);
    }
  }
  return folded;
}

} // namespace doclint
