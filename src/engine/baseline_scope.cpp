#include "baseline_scope.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/git_ignores.h"
#include "doclint/links/absent_files.h"
#include "judging.h"
#include "ledger.h"
#include "orphans.h"
#include "policy.h"

#include <algorithm>

namespace doclint {
namespace {

/// The rules that depend on looking a link up, rather than on how it is written.
constexpr std::string_view lookup_rules =
    "dead-link dead-anchor unresolved-ref dead-url moved-url unverified-url";

/// A place may be judged more than once, and one renderer may decide what another could not.
std::size_t count_unmended(std::span<const Observation> observations, std::string_view rule) {
  std::set<Span> places;
  for (const Observation& observation : observations) {
    if (observation.kind == Observation::Kind::undecided && is_one_of(rule, lookup_rules)) {
      places.insert(observation.span);
    }
  }
  for (const Observation& observation : observations) {
    if (observation.kind == Observation::Kind::decided) {
      places.erase(observation.span);
    }
  }
  for (const Observation& observation : observations) {
    if (observation.rule == rule) {
      places.insert(observation.span);
    }
  }
  return places.size();
}

/// Escapes and line breaks may stand between the words of a target, so each is looked for alone.
bool may_hold_target(const FileSystem& files, const std::string& path, std::string target) {
  const std::optional<std::string> text = files.try_read_text(path);
  std::ranges::replace_if(target, [](char c) { return !is_alnum(c); }, ' ');
  return !text || std::ranges::all_of(split(target, ' '),
                                      [&](std::string_view word) { return contains(*text, word); });
}

} // namespace

BaselineScope::BaselineScope(const Run& run, std::span<const Input> inputs) : run_(run) {
  for (const Input& input : inputs) {
    inputs_.emplace(input.entry, &input);
  }
}

std::size_t BaselineScope::standing(const BaselineEntry& entry, const std::string& path) const {
  const WatchedFile& watched = *run_.ledger().watched(path);
  const Entry* file = run_.tree().find(path);
  if (file == nullptr && !watched.was_judged) {
    return is_deleted(path) ? 0 : entry.count;
  }
  if (watched.was_unreadable || !would_report(entry, path)) {
    return entry.count;
  }
  if (entry.rule == "orphan-file") {
    return is_judged_as_orphan(run_, path) ? 0 : entry.count;
  }
  if (watched.was_judged) {
    return std::min(entry.count, count_unmended(watched.observations.at(entry.target), entry.rule));
  }
  const auto input = inputs_.find(file);
  // A page whose links all pass never comes before the rules.
  if (input != inputs_.end() && is_built(input->second->format)) {
    return 0;
  }
  // Nor does a file with no link left. One of no known format is only ever read as an include.
  const bool is_in_reach =
      input != inputs_.end() || (!format_of(path) && is_under_named_path(path));
  return is_in_reach && !may_hold_target(run_.files(), path, entry.target) ? 0 : entry.count;
}

bool BaselineScope::would_report(const BaselineEntry& entry, const std::string& path) const {
  const Settings& settings = run_.settings();
  const bool needs_network = is_one_of(entry.rule, lookup_rules) && is_web_url(entry.target) &&
                             !judged_offline(run_, entry.target);
  // The prose and the ids of a built page are read only on request.
  Reach reach = Reach::always;
  if (const std::optional<Format> format = format_of(path); format && is_built(*format)) {
    reach = is_one_of(entry.rule, "bare-url unescaped-brackets") ? Reach::strict
            : entry.rule == "duplicate-anchor"                   ? Reach::selected
                                                                 : Reach::always;
  }
  const FilePolicy policy = run_.policy().for_file(path);
  return find_rule(entry.rule) != nullptr && policy.reports(entry.rule, reach) &&
         !policy.ignores_url(entry.target) && (settings.online || !needs_network);
}

/// A missing file may also be out of sight, or not built yet.
bool BaselineScope::is_deleted(const std::string& path) const {
  if (!is_under_named_path(path)) {
    return false;
  }
  std::string_view missing = path;
  while (!run_.tree().exists(parent_of(missing))) {
    missing = parent_of(missing);
  }
  const Entry& nearest = *run_.tree().find(parent_of(missing));
  if (!nearest.is_directory()) {
    return true;
  }
  const bool is_broken_symlink = nearest.listed(file_name_of(missing)) != nullptr;
  if (is_broken_symlink || nearest.listing_error() != 0 || doubt_of_absence(run_, path)) {
    return false;
  }
  const std::optional<Format> format = format_of(path);
  return format && is_built(*format) ? is_site_built(path, nearest)
                                     : !run_.tree().ignores().is_build_product(path, nearest);
}

/// Whether this run checked the site of a missing page: a page beside it, or an index above it.
bool BaselineScope::is_site_built(const std::string& page, const Entry& nearest) const {
  for (const Entry* directory = &nearest; directory != nullptr; directory = directory->parent()) {
    const bool is_beside = directory->path() == parent_of(page);
    const auto shows_the_site = [&](const Entry& file) {
      const auto input = inputs_.find(&file);
      return input != inputs_.end() && input->second->format == format_of(page) &&
             (is_beside || without_extension(file.name()) == "index");
    };
    if (std::ranges::any_of(directory->children(), shows_the_site)) {
      return is_beside || !run_.tree().ignores().is_build_product(page, *directory);
    }
  }
  return false;
}

bool BaselineScope::is_under_named_path(std::string_view path) const {
  const Settings& settings = run_.settings();
  return settings.paths.empty()
             ? is_within(path, settings.working_directory)
             : std::ranges::any_of(settings.paths, [&](auto& at) { return is_within(path, at); });
}

} // namespace doclint
