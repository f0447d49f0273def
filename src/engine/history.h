#pragma once

#include "doclint/history/changes.h"
#include "run.h"
#include "since/waiting_links.h"

#include <future>

namespace doclint {

/// `--since`: compares a run with the commit at which the work tree forked. For a planned change,
/// it compares it with the tree before the change.
class History {
public:
  /// Starts to read the commit, beside whatever the run does next.
  explicit History(const Run& run);
  /// Throws FileError.
  History(const Run& run, const PlannedChange& planned);

  /// Checks the inputs in both trees. Links that the change broke get a resolution that says how,
  /// and URLs that were there before do not wait for `--online`. Throws UsageError.
  void check(std::span<const Input> inputs);
  /// Searches all of the commit, since a file that is gone may have held the last link.
  void find_old_orphans();
  /// Sets `is_old` on the findings that the commit had too.
  void mark_old(std::span<Finding> findings) const;

private:
  void check_today(std::span<const Input> inputs);
  void judge_or_keep_waiting(const CheckedFile& file, std::size_t renderer);
  void check_old_tree(std::span<const Input> inputs);
  void pass_over_old_urls(const StringSet& old_urls) const;
  void judge_waiting_links() const;
  void remark_on_files_without_past(std::span<const Finding> findings) const;

  const Run& run_;
  std::optional<OldTree> old_tree_; ///< empty for a planned change
  const FileSystem* old_files_ = nullptr;
  std::optional<Changes> changes_;
  /// Those that found or doubted something. Only they check the old tree.
  std::set<std::size_t> concerned_renderers_;
  std::mutex waiting_mutex_;
  std::vector<WaitingFile> waiting_;
  std::vector<Finding> old_findings_;
  std::future<void> reading_;
};

} // namespace doclint
