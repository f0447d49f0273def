#pragma once

#include "doclint/report/report.h"
#include "entries.h"

namespace doclint {

enum class Folding : std::uint8_t {
  by_cause, ///< for people: a template's dead link is one item
  by_place, ///< for services that track each place: only findings with one origin are one item
};

/// An entry as the reports for CI services show it. Its texts are `printable`.
struct ReportItem {
  const Finding* finding;
  /// Of `finding->source()`: relative to the repository, symlinks resolved. Not `printable`.
  std::string path;
  std::string message;
  std::vector<std::string> help;
  /// "build/a.html:3:9 and 2 more places", or empty.
  std::string seen_in;

  /// "docs/a.md:3:9"
  std::string place() const;
  /// The message, then a line for each help and one for `seen_in`.
  std::string full_text(std::string_view line_break = "\n") const;
};

/// Sorted by place.
std::vector<ReportItem> report_items(const Results& results, const ReportContext& context,
                                     Folding folding);
/// Errors first and notes last, so that a report which is cut short loses the least.
void sort_by_level(std::vector<ReportItem>& items);

/// A message or a help as a report shows it: `printable`, and cut if it is very long.
std::string item_text(std::string_view text);
/// At most `characters` long, ending in an ellipsis if something was cut.
std::string shortened(std::string_view text, std::size_t characters);
/// The sentence for a report that had no room for `count` of its items.
std::string left_out_sentence(std::size_t count, std::string_view limit);

} // namespace doclint
