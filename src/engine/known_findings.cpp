#include "known_findings.h"

#include "doclint/engine/policy.h"
#include "doclint/files/read.h"
#include "doclint/files/write.h"
#include "doclint/text/paths.h"
#include "doclint/text/url.h"

#include <fmt/core.h>

#include <algorithm>

namespace doclint {
namespace {

/// Tells whether this run would have made an entry's finding, were it still there.
class RunScope {
public:
  RunScope(const Run& run, std::span<const Input> inputs, const std::vector<Finding>& findings)
      : run_(run) {
    for (const Input& input : inputs) {
      checked_.insert(input.entry);
      has_built_input_ = has_built_input_ || is_built(input.format);
    }
    for (const Finding& finding : findings) {
      if (finding.rule == "unreadable-file") {
        checked_.erase(run.tree().find(finding.location.path));
      }
    }
  }

  bool holds(const BaselineEntry& entry, const std::string& base) {
    const std::string path = join_path(base, entry.path);
    const Format format = format_of(path).value_or(Format::rst);
    const Entry* file = run_.tree().find(path);
    if (file == nullptr) {
      // Pages that are missing may only not have been built.
      return is_under_named_path(path) && (!is_built(format) || has_built_input_);
    }
    const bool needs_network =
        is_one_of(entry.rule, "dead-url dead-anchor unverified-url moved-url") &&
        is_http_url(entry.target) && !is_mapped(entry.target);
    return checked_.contains(file) && find_rule(entry.rule) != nullptr &&
           (run_.settings().online || !needs_network) &&
           run_.policy().for_file(path).reports(entry.rule, reach_of(entry.rule, format));
  }

private:
  static Reach reach_of(std::string_view rule, Format format) {
    if (rule == "duplicate-anchor" && format == Format::html) {
      return Reach::selected;
    }
    const bool is_style = is_one_of(rule, "bare-url unescaped-brackets") && format != Format::rust;
    return is_style ? Reach::strict : Reach::always;
  }

  bool is_mapped(std::string_view url) const {
    return std::ranges::any_of(run_.settings().url_mappings,
                               [&](const UrlMapping& to) { return url.starts_with(to.prefix); });
  }

  bool is_under_named_path(std::string_view path) const {
    const Settings& settings = run_.settings();
    return settings.paths.empty()
               ? is_within(path, settings.working_directory)
               : std::ranges::any_of(settings.paths, [&](auto& at) { return is_within(path, at); });
  }

  const Run& run_;
  std::unordered_set<const Entry*> checked_;
  bool has_built_input_ = false;
};

/// A note fails no run, and a file that could not be read must never pass as checked.
bool can_be_known(const Finding& finding) {
  return finding.level > Level::note && finding.rule != "unreadable-file";
}

/// The findings that share an entry, in order.
struct Occurrences {
  BaselineEntry entry;
  std::vector<Finding*> findings;
};

std::vector<Occurrences> occurrences_of(std::vector<Finding>& findings, const std::string& base) {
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
    if (can_be_known(finding)) {
      BaselineEntry entry{relative, std::string(finding.rule), storable(finding.target), 0};
      const auto [known, is_new] = in_file.emplace(entry.rule + '\n' + entry.target, all.size());
      Occurrences& like =
          is_new ? all.emplace_back(Occurrences{std::move(entry), {}}) : all[known->second];
      like.findings.push_back(&finding);
      ++like.entry.count;
    }
  }
  return all;
}

} // namespace

KnownFindings::KnownFindings(Run& run) : run_(run) {
  const Settings& settings = run.settings();
  if (settings.baseline.empty()) {
    throw UsageError("--update-baseline needs --baseline FILE");
  }
  // A file kept outside the checkout must still fit another checkout.
  const std::string checkout = run.tree().git_root(settings.working_directory);
  base_ = checkout.empty() || is_within(settings.baseline, checkout)
              ? std::string(parent_of(settings.baseline))
              : checkout;
  const std::string name = "baseline " + run.shown(settings.baseline);
  if (!run.tree().exists(settings.baseline)) {
    if (!settings.update_baseline) {
      throw UsageError(name + " does not exist; --update-baseline makes it");
    }
    return;
  }
  try {
    entries_ = parse_baseline(read_text(settings.baseline));
  } catch (const std::runtime_error& error) {
    throw UsageError("cannot read " + name + ": " + error.what());
  }
}

void KnownFindings::apply(std::span<const Input> inputs, Results& results) {
  const Settings& settings = run_.settings();
  RunScope scope(run_, inputs, results.findings);
  const std::vector<Occurrences> found = occurrences_of(results.findings, base_);
  std::vector<std::size_t> met(entries_.size());
  for (const auto& [entry, findings] : found) {
    const auto stored = std::ranges::lower_bound(entries_, entry.key(), {}, &BaselineEntry::key);
    std::size_t known = 0;
    if (stored != entries_.end() && stored->key() == entry.key()) {
      known = met[static_cast<std::size_t>(stored - entries_.begin())] =
          std::min(stored->count, entry.count);
    }
    known = settings.update_baseline ? entry.count : known;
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

  Baseline updated;
  for (std::size_t at = 0; at < entries_.size(); ++at) {
    if (met[at] < entries_[at].count && scope.holds(entries_[at], base_)) {
      results.summary.mended += entries_[at].count - met[at];
    } else if (settings.update_baseline) {
      updated.push_back(std::move(entries_[at]));
    }
  }
  if (settings.update_baseline) {
    std::ranges::transform(found, std::back_inserter(updated), &Occurrences::entry);
    normalize(updated);
    try {
      write_output(settings.baseline, baseline_text(updated));
    } catch (const FileError& error) {
      throw UsageError("cannot write baseline " + run_.shown(settings.baseline) + ": " +
                       error.what());
    }
    results.summary.remarks.push_back("Wrote " + run_.shown(settings.baseline) + '.');
  }
  std::erase_if(results.findings, [](const Finding& f) { return f.level == Level::off; });
}

} // namespace doclint
