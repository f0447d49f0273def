#pragma once

#include "doclint/core/finding.h"

#include <map>
#include <mutex>

namespace doclint {

/// The files that a run met and did not check, so that none passes in silence.
/// Any thread may add.
class SkippedFiles {
public:
  /// `reason` completes a sentence about one file, such as "git ignores it".
  void add(std::string path, std::string_view reason, bool was_named = false);
  /// Counts the named ones, and adds a remark for each reason.
  void add_to(Summary& summary, const std::string& working_directory) const;

private:
  struct Skip {
    std::string reason;
    bool was_named;
  };

  std::mutex mutex_;
  std::map<std::string, Skip> by_path_;
};

} // namespace doclint
