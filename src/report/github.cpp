#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/report/log_commands.h"
#include "items.h"

#include <fmt/format.h>
#include <map>

namespace doclint {
namespace {

constexpr std::size_t annotations_per_level = 10;
constexpr std::size_t longest_annotation = 4096;

std::string command_data(std::string_view text) {
  return without_log_commands(
      replace_all(replace_all(replace_all(text, "%", "%25"), "\r", "%0D"), "\n", "%0A"), "# ");
}

std::string command_property(std::string_view text) {
  return printable(replace_all(replace_all(command_data(text), ":", "%3A"), ",", "%2C"));
}

std::string annotation(const ReportItem& item) {
  const Finding& finding = *item.finding;
  const Location& place = finding.source();
  const std::string extent =
      place.begin.line == place.end.line
          ? fmt::format("col={},endColumn={}", place.begin.column, place.end.column)
          : fmt::format("endLine={}", place.end.line);
  // The log shows nothing of an annotation but its message, so that names the place too.
  return fmt::format(
      "::{} file={},line={},{},title=doclint ({})::{}\n",
      finding.level == Level::note ? "notice" : name_of(finding.level), command_property(item.path),
      place.begin.line, extent, finding.rule,
      command_data(shortened(item.place() + ": " + item.full_text(), longest_annotation)));
}

/// Starts with the level: GitHub would take a path that starts with `::` for a command.
std::string log_line(const ReportItem& item) {
  return fmt::format("{}[{}] {}: {}\n", name_of(item.finding->level), item.finding->rule,
                     item.place(), item.message);
}

} // namespace

std::string render_github(const Results& results, const ReportContext& context) {
  std::string annotations;
  std::string log;
  std::size_t logged = 0;
  std::map<Level, std::size_t> annotated;
  for (const ReportItem& item : report_items(results, context, Folding::by_cause)) {
    if (++annotated[item.finding->level] <= annotations_per_level) {
      annotations += annotation(item);
    } else {
      log += log_line(item);
      ++logged;
    }
  }
  if (logged > 0) {
    annotations += fmt::format("{} not annotated, as GitHub shows {} of each level in a step:\n",
                               counted(logged, "more finding"), annotations_per_level);
  }
  if (!context.quiet) {
    log += "doclint: " + printable(summary_line(results.summary)) + '\n';
  }
  return annotations + without_log_commands(log, "# ");
}

} // namespace doclint
