#include "doclint/engine/fixing.h"
#include "run.h"

#include "doclint/base/paths.h"
#include "doclint/engine/lint.h"
#include "doclint/fix/patch.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/write.h"

namespace doclint {
namespace {

/// Calls `use` with the change to each file, and returns the failures.
template <class Use>
std::vector<std::string> for_each_change(const std::vector<FileFixes>& files,
                                         const Settings& settings, const FileTree& tree,
                                         const Use& use) {
  const Checkout checkout = checkout_of(settings, tree);
  std::vector<std::string> failures;
  for (const FileFixes& file : files) {
    try {
      if (const Standing standing = checkout.standing_of(file.path); standing != Standing::inside) {
        throw FileError(std::string(why_skipped(standing)));
      }
      use(file.path, plan_change(tree.files().read_bytes(file.path), file.fixes));
    } catch (const FileError& error) {
      failures.push_back("cannot fix " + relative_path(file.path, settings.working_directory) +
                         ": " + error.what());
    }
  }
  return failures;
}

} // namespace

Settings without_side_effects(Settings settings) {
  settings.online = false;
  if (settings.update_baseline) {
    settings.update_baseline = false;
    settings.baseline.clear();
  }
  return settings;
}

FixedRun lint_and_fix(const Settings& settings, const FileTree& tree, Progress& progress) {
  FixedRun run{lint(without_side_effects(settings), tree, progress)};
  std::size_t fixed = 0;
  run.failures = for_each_change(fixes_by_file(tree, run.results.findings), settings, tree,
                                 [&](const std::string& path, const FileChange& change) {
                                   write_atomically(path, change.after(), change.before);
                                   fixed += change.fixes;
                                 });
  if (fixed > 0 || settings.online || settings.update_baseline) {
    run.results = lint(settings, tree, progress);
  }
  run.results.summary.fixed = fixed;
  return run;
}

FixedRun lint_and_fix_buffer(const Settings& settings, Overlay& buffers, const std::string& path,
                             Progress& progress) {
  const FileTree tree(buffers);
  const Results before = lint(without_side_effects(settings), tree, progress);
  std::vector<const Fix*> fixes;
  for (const Finding& finding : before.findings) {
    if (finding.fix && finding.location.path == path) {
      fixes.push_back(&*finding.fix);
    }
  }
  const FileChange change = plan_change(buffers.read_bytes(path), fixes);
  buffers.put(path, change.after());
  FixedRun run{.results = lint(settings, tree, progress), .patch = change.after()};
  run.results.summary.fixed = change.fixes;
  return run;
}

FixedRun lint_and_diff(const Settings& settings, const FileTree& tree, Progress& progress) {
  if (settings.update_baseline) {
    throw UsageError("--diff changes no file, so it cannot go with --update-baseline");
  }
  FixedRun run{lint(settings, tree, progress)};
  const std::vector<FileFixes> files = fixes_by_file(tree, run.results.findings);
  // Git refuses a path with `..` in it.
  std::string_view top = settings.working_directory;
  for (const FileFixes& file : files) {
    while (!is_within(file.path, top)) {
      top = parent_of(top);
    }
  }
  if (top != settings.working_directory) {
    run.results.summary.remarks.push_back("Apply the patch in " + std::string(top) + ".");
  }
  run.failures = for_each_change(files, settings, tree,
                                 [&](const std::string& path, const FileChange& change) {
                                   run.patch += unified_diff(relative_path(path, top), change);
                                 });
  return run;
}

} // namespace doclint
