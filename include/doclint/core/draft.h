#pragma once

#include "doclint/core/context.h"
#include "doclint/core/link.h"
#include "doclint/core/resolution.h"

#include <memory>

namespace doclint {

/// Puts the mentions of one file before the rules, and hands the findings to the run when it is
/// destroyed. It applies levels, `--strict`, `--ignore-url` and `--exclude`, counts links, and
/// keeps http(s) links for `--online`, so checkers pass it every mention and filter nothing.
/// One thread uses it. A file may be judged more than once: equal findings are merged.
class FileJudge {
public:
  /// `text`, which the mentions' spans index, must outlive this object.
  FileJudge(Run& run, std::string path, std::string_view text, Format format);
  FileJudge(const FileJudge&) = delete;
  FileJudge& operator=(const FileJudge&) = delete;
  ~FileJudge();

  /// Returns the findings that this call made, which the caller may give an origin.
  /// The view ends with the next call.
  std::span<Finding> judge(const Mention& mention, const Resolution& resolution = {});
  /// Reports a part of the file that could not be read, such as one past a limit.
  void unreadable(Span span, std::string reason);

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

} // namespace doclint
