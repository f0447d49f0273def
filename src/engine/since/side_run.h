#pragma once

#include "../run.h"

#include <set>

namespace doclint {

/// A second run with the same settings over other files: those of the old commit, or a trial of
/// some edits.
class SideRun {
public:
  SideRun(const Run& main, const FileSystem& files)
      : tree_(files), run_(main.settings(), tree_, silent_, {}) {}

  const Run& run() const { return run_; }
  /// Has some of the renderers check the main run's inputs. `path_here` gives the path that an
  /// input has among these files, or nothing. Returns the inputs.
  std::vector<Input> check(std::span<const Input> inputs, const std::set<std::size_t>& renderers,
                           const std::function<std::string(const std::string&)>& path_here,
                           FileObserver judge) const;

private:
  Progress silent_{false};
  FileTree tree_;
  Run run_;
};

} // namespace doclint
