#include "../history.h"

#include "../claims.h"
#include "../inputs.h"
#include "../judging.h"
#include "../orphans.h"
#include "../results.h"
#include "../suppressions.h"
#include "doclint/fs/git_ignores.h"
#include "hindsight.h"
#include "mending.h"
#include "old_findings.h"
#include "side_run.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint {
namespace {

/// Tells the waiting links what they led to at the old commit.
class OldTargets {
public:
  explicit OldTargets(std::span<WaitingFile> files) {
    for (WaitingFile& file : files) {
      for (WaitingLink& waiting : file.links) {
        by_path_[file.old_path][key_of(waiting.resolved.link)].links.push_back(&waiting);
      }
    }
  }

  void observe(const CheckedFile& file) {
    const auto wanted = by_path_.find(file.path);
    if (wanted == by_path_.end()) {
      return;
    }
    const std::lock_guard lock(observing_);
    for (const ResolvedLink& resolved : file.links) {
      const auto past = wanted->second.find(key_of(resolved.link));
      if (past == wanted->second.end() || !resolved.resolution) {
        continue;
      }
      past->second.was_dead = past->second.was_dead || resolved.resolution->is_dead();
      if (const Target* target = resolved.resolution->target()) {
        past->second.targets.emplace(target->file, target->key);
      }
    }
  }

  /// A name that meant several things in one file has no one past.
  void hand_out() const {
    for (const auto& [path, pasts] : by_path_) {
      for (const auto& [key, past] : pasts) {
        const bool is_clear = !past.was_dead && !past.targets.empty() &&
                              past.targets.begin()->first == past.targets.rbegin()->first &&
                              !past.targets.begin()->first.empty();
        for (std::size_t at = 0; is_clear && at < past.links.size(); ++at) {
          past.links[at]->old_target = {past.targets.begin()->first, past.targets.begin()->second};
        }
      }
    }
  }

private:
  struct Past {
    std::vector<WaitingLink*> links;
    std::set<std::pair<std::string, std::string>> targets;
    bool was_dead = false;
  };

  static std::string key_of(const Link& link) { return link.role + '\n' + link.target; }

  StringMap<StringMap<Past>> by_path_;
  std::mutex observing_;
};

std::size_t count_of_entries(const Ledger& ledger) {
  return ledger.findings.size() + ledger.citing_files.size() +
         ledger.files_mentioning_doclint.size();
}

} // namespace

History::History(const Run& run) : run_(run) {
  const Settings& settings = run.settings();
  std::string top = run.tree().git_root(settings.working_directory);
  if (top.empty()) {
    throw UsageError(
        "--since: this is no git checkout; run doclint in one, or make one with git init");
  }
  reading_ = std::async(std::launch::async, [this, &settings, top = std::move(top)] {
    try {
      old_files_ = &old_tree_.emplace(run_.tree(), top, settings.since, config_file_name);
    } catch (const FileError& error) {
      throw UsageError(fmt::format("--since: {}", error.what()));
    }
    try {
      changes_.emplace(*old_tree_, run_.tree(), settings.paths);
    } catch (const FileError& error) {
      throw UsageError(fmt::format("--since: cannot read a changed file: {}; in a partial clone, "
                                   "git diff --stat {} fetches what is missing",
                                   error.what(), old_tree_->commit()));
    }
  });
}

History::History(const Run& run, const PlannedChange& planned)
    : run_(run), old_files_(&planned.before), changes_(std::in_place, planned, run.tree()) {}

void History::check(std::span<const Input> inputs) {
  check_today(inputs);
  if (!concerned_renderers_.empty()) {
    check_old_tree(inputs);
    find_mends(run_, inputs, *changes_, waiting_);
    judge_waiting_links();
  }
}

void History::check_today(std::span<const Input> inputs) {
  const Claims claims(run_, inputs);
  if (reading_.valid()) {
    reading_.get();
    run_.describe("compared with: " + (old_tree_->commit().empty()
                                           ? "nothing, as there is no commit"
                                           : old_tree_->commit()));
  }
  for (std::size_t renderer = 0; renderer < run_.renderers().size(); ++renderer) {
    const std::size_t before = count_of_entries(run_.ledger()) + waiting_.size();
    run_.judge_with([&](const CheckedFile& file) { judge_or_keep_waiting(file, renderer); });
    claims.check(renderer);
    run_.judge_with({});
    if (count_of_entries(run_.ledger()) + waiting_.size() > before) {
      concerned_renderers_.insert(renderer);
    }
  }
}

void History::judge_or_keep_waiting(const CheckedFile& file, std::size_t renderer) {
  const std::string old_path = is_built(file.format) ? "" : changes_->old_path_of(file.path);
  const auto waits = [&](const ResolvedLink& resolved) {
    const std::optional<Resolution>& now = resolved.resolution;
    if (!now || now->holds() || !needs_resolution(resolved.link.kind)) {
      return false;
    }
    return now->is_dead() ||
           (is_local(now->doubt()->reason) &&
            (old_path != file.path || changes_->removes_word_of(resolved.link.target)));
  };
  if (old_path.empty() || std::ranges::none_of(file.links, waits)) {
    judge_file(run_, file);
    return;
  }
  CheckedFile decided{file.path, file.text, file.format};
  WaitingFile waiting{file.path, old_path, std::string(file.text), file.format, renderer};
  for (const ResolvedLink& resolved : file.links) {
    if (waits(resolved)) {
      waiting.links.push_back({resolved});
    } else {
      decided.links.push_back(resolved);
    }
  }
  judge_file(run_, decided);
  const std::lock_guard lock(waiting_mutex_);
  waiting_.push_back(std::move(waiting));
}

void History::check_old_tree(std::span<const Input> inputs) {
  const SideRun old(run_, *old_files_);
  OldTargets targets(waiting_);
  const std::vector<Input> old_inputs = old.check(
      inputs, concerned_renderers_,
      [&](const std::string& path) { return changes_->old_path_of(path); },
      [&](const CheckedFile& file) {
        targets.observe(file);
        judge_file(old.run(), file);
      });
  targets.hand_out();
  Ledger& ledger = old.run().ledger();
  apply_suppressions(old.run(), old_inputs);
  sort_and_merge(ledger.findings);
  old_findings_ = std::move(ledger.findings);
  pass_over_old_urls(ledger.external_urls);
}

void History::find_old_orphans() {
  const SideRun side(run_, *old_tree_);
  const Run& old = side.run();
  std::vector<Input> inputs;
  try {
    inputs = gather_inputs(old);
  } catch (const UsageError&) {
    return; // the commit has nothing at a path that the run names
  }
  watch_for_orphans(old);
  Claims(old, inputs).check_all();
  old.ledger().findings.clear();
  report_orphans(old, inputs);
  apply_suppressions(old, {});
  std::ranges::move(old.ledger().findings, std::back_inserter(old_findings_));
}

void History::pass_over_old_urls(const StringSet& old_urls) const {
  Ledger& ledger = run_.ledger();
  for (CitingFile& file : ledger.citing_files) {
    std::erase_if(file.links, [&](const ExternalLink& link) {
      if (!old_urls.contains(*link.url)) {
        return false;
      }
      ledger.links.of(Reason::external) += link.is_counted ? 1 : 0;
      for (const std::string_view rule : split(online_rules, ' ')) {
        ledger.withheld[file.path].push_back({rule, link.span});
      }
      return true;
    });
  }
  std::erase_if(ledger.external_urls,
                [&](const std::string& url) { return old_urls.contains(url); });
}

void History::judge_waiting_links() const {
  run_.for_each(waiting_.size(), [&](std::size_t at) {
    const WaitingFile& file = waiting_[at];
    CheckedFile checked{file.path, file.text, file.format};
    for (const WaitingLink& waiting : file.links) {
      checked.links.push_back(waiting.resolved);
      checked.links.back().resolution = with_hindsight(run_, *changes_, file, waiting);
    }
    judge_file(run_, checked);
  });
}

void History::mark_old(std::span<Finding> findings) const {
  mark_old_findings(findings, old_findings_, *changes_);
  if (old_tree_) {
    remark_on_files_without_past(findings);
  }
}

void History::remark_on_files_without_past(std::span<const Finding> findings) const {
  std::set<std::string_view> paths;
  for (const Finding& finding : findings) {
    if (!finding.is_old) {
      paths.insert(finding.location.path);
    }
  }
  std::erase_if(paths, [&](std::string_view path) {
    const Entry* file = run_.tree().find(path);
    return !changes_->old_path_of(std::string(path)).empty() ||
           (file != nullptr && !old_tree_->is_current(path) &&
            run_.tree().ignores().is_tracked(*file));
  });
  if (!paths.empty()) {
    run_.remark(fmt::format(
        "Git has no past for {}{}, so all findings there count as new.", run_.shown(*paths.begin()),
        paths.size() > 1 ? " and " + counted(paths.size() - 1, "more file") : ""));
  }
}

} // namespace doclint
