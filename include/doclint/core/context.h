#pragma once

#include "doclint/core/finding.h"
#include "doclint/core/settings.h"
#include "doclint/fs/file_tree.h"
#include "doclint/links/links.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>

namespace doclint {

class Checkout;
class Ledger;
class Policy;
class Progress;
class SkippedFiles;

/// A file to check. Other files may be consulted, but get no findings of their own.
struct Input {
  const Entry* entry;
  Format format;
  /// The directory on the command line that it was found under; null for a file named alone.
  const Entry* named_directory;

  std::string path() const { return entry->path(); }
};

/// What the checkers of one run share. Any thread may use it.
class Run {
public:
  Run(const Settings& settings, Progress& progress);
  ~Run();

  const Settings& settings() const;
  const FileTree& tree() const;
  const Checkout& checkout() const;
  SkippedFiles& skipped() const;
  const LinkResolver& links() const;
  AnchorSource& anchors() const;
  const Policy& policy() const;
  Ledger& ledger() const;
  Progress& progress() const;
  unsigned threads() const;

  /// Calls `work` with each index below `count`, on all threads. A nested call runs in place.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const;
  /// Calls `work` with the `read_text` of each input, on all threads.
  void for_each_text(std::span<const Input> inputs,
                     const std::function<void(const Input&, const std::string&)>& work);

  /// Whether the checkout holds a file. One that it does not hold is counted as skipped.
  bool may_quote(const std::string& path) const;
  /// Whether an input is a report that doclint wrote, which is then not counted as a file.
  bool passes_over_report(std::string_view text);
  std::size_t reports_passed_over() const;
  /// The `read_text` of an input. If that fails, reports `unreadable-file` and gives nothing.
  std::optional<std::string> read(const Input& input);
  void report_unreadable(const std::string& path, Format format, std::string reason);
  /// Adds a sentence to the summary, once however often it is made.
  void remark(std::string sentence);

  /// What `/` means in a link of this file.
  std::string root_for(const Input& input) const;
  /// A path as messages show it: relative to the working directory.
  std::string shown(std::string_view path) const;

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

} // namespace doclint
