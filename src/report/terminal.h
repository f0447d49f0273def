#pragma once

#include "doclint/report/report.h"

namespace doclint {

/// Writes the parts that the reports for a terminal share. Document text is made `printable`.
class TerminalWriter {
public:
  explicit TerminalWriter(const ReportContext& context) : context_(context) {}

  /// "docs/a.md:3:9"
  std::string place(const Location& location) const;
  /// The line that names the place to edit, the level, the rule and the problem.
  void headline(const Finding& finding);
  /// The line of the source, and carets under the target.
  void excerpt(const Location& location, Level level);
  void labelled(std::string_view label, std::string_view text);
  void blank_line() { out_ += '\n'; }
  /// Adds the summary, unless the report is to be quiet.
  std::string finish(const Summary& summary);

private:
  void paint(std::string_view style, std::string_view text);

  const ReportContext& context_;
  std::string out_;
};

} // namespace doclint
