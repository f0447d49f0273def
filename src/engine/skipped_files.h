#pragma once

#include "doclint/core/finding.h"
#include "doclint/fs/file_tree.h"

#include <map>
#include <mutex>
#include <set>

namespace doclint {

/// The files that a run met and did not check, so that none passes in silence.
/// Any thread may add.
class SkippedFiles {
public:
  /// `reason` completes a sentence about one file, such as "git ignores it".
  void add(std::string path, std::string_view reason, bool was_named = false);
  /// Counts it if its extension is that of documentation in a format that doclint does not read.
  void add_if_documentation(const Entry& file);
  /// "2 .adoc files, 1 .qmd file"; empty if there are none.
  std::string unread_documentation() const;
  /// Counts the named ones, and adds a remark for each reason.
  void add_to(Summary& summary, const std::string& working_directory) const;
  /// A line for each, for `--verbose`.
  void list_in(std::vector<std::string>& details, const std::string& working_directory) const;

private:
  struct Skip {
    std::string reason;
    bool was_named;
  };

  std::mutex mutex_;
  std::map<std::string, Skip> by_path_;
  std::map<std::string, std::set<const Entry*>> unread_by_type_;
};

} // namespace doclint
