#include "known_findings.h"

#include "baseline_scope.h"
#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/lock.h"
#include "doclint/fs/write.h"
#include "ledger.h"
#include "passwords.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint {
namespace {

/// Earlier releases stored a link's password, or an asterisk for each of its bytes.
Baseline with_masked_targets(Baseline stored) {
  for (BaselineEntry& entry : stored) {
    entry.target = without_passwords(std::move(entry.target));
  }
  if (!std::ranges::is_sorted(stored, {}, &BaselineEntry::key)) {
    std::ranges::sort(stored, {}, &BaselineEntry::key);
  }
  Baseline masked;
  for (BaselineEntry& entry : stored) {
    if (!masked.empty() && masked.back().key() == entry.key()) {
      masked.back().count += entry.count;
    } else {
      masked.push_back(std::move(entry));
    }
  }
  return masked;
}

/// A file that could not be read must never pass as checked.
bool can_be_known(const Finding& finding, Level least) {
  return finding.level >= least && finding.rule != "unreadable-file";
}

/// The findings that share an entry, in order.
struct Occurrences {
  BaselineEntry entry;
  std::vector<Finding*> findings;
};

std::vector<Occurrences> occurrences_of(std::vector<Finding>& findings, const std::string& base,
                                        Level least) {
  std::vector<Occurrences> all;
  std::string_view file;
  std::string relative;
  StringMap<std::size_t> in_file;
  for (Finding& finding : findings) {
    if (finding.location.path != file) {
      file = finding.location.path;
      relative = storable(relative_path(file, base));
      in_file = {};
    }
    if (can_be_known(finding, least)) {
      BaselineEntry entry{relative, std::string(finding.rule), storable(finding.target), 0};
      const auto [known, is_new] = in_file.emplace(entry.rule + '\n' + entry.target, all.size());
      Occurrences& like =
          is_new ? all.emplace_back(Occurrences{std::move(entry), {}}) : all[known->second];
      like.findings.push_back(&finding);
      ++like.entry.count;
    }
  }
  // Else the baseline could excuse a new one, and `--since` the old one that it stands for.
  for (Occurrences& like : all) {
    std::ranges::stable_partition(like.findings, &Finding::is_old);
  }
  return all;
}

} // namespace

KnownFindings::KnownFindings(const Run& run) : run_(run) {
  const Settings& settings = run.settings();
  if (settings.baseline.empty()) {
    throw UsageError("--update-baseline needs --baseline FILE");
  }
  // A file kept outside the checkout must still fit another checkout.
  const std::string checkout = run.tree().git_root(settings.working_directory);
  base_ = checkout.empty() || is_within(settings.baseline, checkout)
              ? std::string(parent_of(settings.baseline))
              : checkout;
  if (!run.tree().exists(settings.baseline)) {
    if (!settings.update_baseline) {
      throw UsageError("baseline " + run.shown(settings.baseline) +
                       " does not exist; --update-baseline makes it");
    }
    return;
  }
  entries_ = read();
  for (const BaselineEntry& entry : entries_) {
    run.ledger().watched_files[storable(join_path(base_, entry.path))].observations.try_emplace(
        entry.target);
  }
}

Baseline KnownFindings::read() const {
  const std::string& path = run_.settings().baseline;
  try {
    return with_masked_targets(parse_baseline(run_.files().read_text(path)));
  } catch (const std::runtime_error& error) {
    throw UsageError("cannot read baseline " + run_.shown(path) + ": " + error.what());
  }
}

void KnownFindings::update(Baseline changes) const {
  const std::string& path = run_.settings().baseline;
  normalize(changes);
  // Another run may have written the file since this one started.
  const UpdateLock lock(path);
  const Baseline current =
      run_.files().examine(path).kind != EntryKind::broken ? read() : Baseline{};
  Baseline merged;
  // Of two entries with one key, set_union takes that of its first range.
  std::ranges::set_union(changes, current, std::back_inserter(merged), {}, &BaselineEntry::key,
                         &BaselineEntry::key);
  std::erase_if(merged, [](const BaselineEntry& entry) { return entry.count == 0; });
  try {
    write_output(path, baseline_text(merged));
  } catch (const FileError& error) {
    throw UsageError("cannot write baseline " + run_.shown(path) + ": " + error.what());
  }
}

void KnownFindings::apply(std::span<const Input> inputs, Results& results) {
  const Settings& settings = run_.settings();
  // Under `--fail-on error`, a warning is not stored, but one that was stored stays known.
  const std::vector<Occurrences> found =
      occurrences_of(results.findings, base_, std::min(settings.fail_on, Level::warning));
  const auto is_stored = [&](const Occurrences& like) {
    return settings.update_baseline && like.findings.front()->level >= settings.fail_on;
  };
  Baseline changes;
  std::vector<std::size_t> met(entries_.size());
  for (const Occurrences& like : found) {
    const auto& [entry, findings] = like;
    const auto stored = std::ranges::lower_bound(entries_, entry.key(), {}, &BaselineEntry::key);
    std::size_t known = 0;
    if (stored != entries_.end() && stored->key() == entry.key()) {
      known = met[static_cast<std::size_t>(stored - entries_.begin())] =
          std::min(stored->count, entry.count);
    }
    if (is_stored(like)) {
      known = entry.count;
      changes.push_back(entry);
    }
    results.summary.known += known;
    for (std::size_t at = 0; at < findings.size(); ++at) {
      if (at < known) {
        findings[at]->level = Level::off;
      } else if (known > 0) {
        findings[at]->add_help(fmt::format("this file has it {} times, and the baseline allows {}",
                                           entry.count, known));
      }
    }
  }

  const BaselineScope scope(run_, inputs);
  for (std::size_t at = 0; at < entries_.size(); ++at) {
    BaselineEntry& entry = entries_[at];
    if (met[at] == entry.count) {
      continue;
    }
    const std::size_t left = std::max(met[at], scope.standing(entry, join_path(base_, entry.path)));
    results.summary.mended += entry.count - left;
    // An entry of which this run saw nothing is left to the runs beside it.
    if (left < entry.count || met[at] > 0) {
      entry.count = left;
      changes.push_back(std::move(entry));
    }
  }
  if (settings.update_baseline) {
    update(std::move(changes));
    results.summary.remarks.push_back("Wrote " + run_.shown(settings.baseline) + '.');
  }
  std::erase_if(results.findings, [](const Finding& f) { return f.level == Level::off; });
}

} // namespace doclint
