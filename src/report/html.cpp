#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/report/log_commands.h"
#include "items.h"
#include "repository_paths.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace doclint {

/// The files of page/, put together by cmake/report_page.cmake.
std::string_view report_page();

namespace {

struct PageFinding {
  const Finding* finding;
  std::size_t cause; ///< the page folds the findings that share it, after it has filtered them
};

/// Sorted by the place to edit. Where several findings have that place, their lead is first.
std::vector<PageFinding> page_findings(const std::vector<Finding>& findings) {
  std::vector<PageFinding> all;
  std::size_t cause = 0;
  for (const ReportEntry& entry : fold_findings(findings)) {
    all.push_back({entry.lead, cause});
    for (const Finding* other : entry.seen_in) {
      if (other != entry.lead) {
        all.push_back({other, cause});
      }
    }
    ++cause;
  }
  std::ranges::stable_sort(all, {}, [](const PageFinding& one) {
    return std::tie(one.finding->source().path, one.finding->source().span.begin);
  });
  return all;
}

/// Writes each finding as a row of numbers, which page/findings.js reads. A text is an index into
/// one table, as a template repeats the same message and excerpt on thousands of pages.
class PageRows {
public:
  explicit PageRows(const ReportContext& context) : paths_(context.tree, context.repository_root) {}

  void add(const Finding& finding, std::size_t cause) {
    std::vector<std::string> help = help_lines(finding);
    std::ranges::transform(help, help.begin(), item_text);
    rows_ += rows_.empty() ? "[" : ",[";
    rows_ += std::to_string(cause);
    add_text(finding.rule);
    add_text(name_of(finding.level));
    add_text(finding.reason ? text_of(*finding.reason).id : "");
    add_text(item_text(finding.message));
    add_text(fmt::format("{}", fmt::join(help, "\n")));
    add_text(item_text(finding.target)); // for the search: an excerpt may cut it short
    add_excerpt(finding.source());
    add_place(finding.source());
    if (finding.origin) {
      add_place(finding.location);
    }
    rows_ += ']';
  }

  std::string json() const {
    return fmt::format(R"({{"texts":{},"rows":[{}]}})", texts_.dump(), rows_);
  }

private:
  void add_text(std::string_view text) {
    auto known = index_of_.find(text);
    if (known == index_of_.end()) {
      known = index_of_.emplace(text, texts_.size()).first;
      texts_.push_back(text);
    }
    rows_.append(",").append(std::to_string(known->second));
  }

  /// The source line is split around the marked part, as JavaScript's offsets are not bytes.
  void add_excerpt(const Location& place) {
    const std::string_view line = place.excerpt;
    add_text(printable(trim_left(line.substr(0, place.marked.begin))));
    add_text(printable(place.marked.in(line)));
    add_text(printable(line.substr(place.marked.end)));
  }

  void add_place(const Location& place) {
    add_text(printable(paths_.of(place.path)));
    rows_ += fmt::format(",{},{}", place.begin.line, place.begin.column);
  }

  RepositoryPaths paths_;
  std::string rows_;
  nlohmann::json texts_ = nlohmann::json::array();
  StringMap<std::size_t> index_of_;
};

nlohmann::json page_run(const Summary& summary, const ReportContext& context) {
  nlohmann::json run = {{"project", printable(file_name_of(context.repository_root))},
                        {"version", context.version},
                        {"summary", printable(summary_line(summary))},
                        {"unjudged", nlohmann::json::array()}};
  for (const RuleDescription& rule : context.rules) {
    run["rules"][std::string(rule.name)] = rule.summary;
  }
  for (const ReasonText& reason : local_reasons()) {
    const auto count = summary.unjudged_by_reason.find(reason.id);
    if (count != summary.unjudged_by_reason.end()) {
      run["unjudged"].push_back({{"reason", reason.id},
                                 {"count", count->second},
                                 {"cause", reason.cause},
                                 {"remedy", reason.remedy}});
    }
  }
  return run;
}

} // namespace

std::string render_html(const Results& results, const ReportContext& context) {
  PageRows rows(context);
  for (const auto& [finding, cause] : page_findings(results.findings)) {
    rows.add(*finding, cause);
  }
  const std::string data = fmt::format(R"({{"run":{},"findings":{}}})",
                                       page_run(results.summary, context).dump(), rows.json());
  // With no `<` in it, nothing in the data can end its script element.
  return replace_all(report_page(), "{{data}}",
                     replace_all(json_without_log_commands(data), "<", "\\u003c"));
}

} // namespace doclint
