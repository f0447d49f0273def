#pragma once

#include "doclint/core/finding.h"
#include "doclint/fs/file_tree.h"

#include <span>
#include <string>

namespace doclint {

struct RuleDescription {
  std::string_view name;
  Level level;
  std::string_view summary;
  std::string_view explanation;
};

/// What a report needs besides the results.
struct ReportContext {
  const FileTree& tree;
  std::string working_directory;
  /// The git top level, else the working directory. CI services want paths relative to it.
  std::string repository_root;
  std::string_view version;
  std::vector<RuleDescription> rules;
  bool color = false;
  bool quiet = false; ///< findings only, with no summary
  Level fail_on = Level::warning;
};

struct ReportFormat {
  std::string_view name;
  std::string (*render)(const Results&, const ReportContext&);
};

/// "2 errors in 31 files: 2,190 links hold, 20 could not be judged", and what else the run has to
/// say.
std::string summary_line(const Summary& summary);

/// See src/report/formats.inc.
std::span<const ReportFormat> all_report_formats();
const ReportFormat* find_report_format(std::string_view name);

} // namespace doclint
