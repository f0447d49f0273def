#include "policy.h"

#include "doclint/core/path_sets.h"

#include <re2/re2.h>

#include <algorithm>

namespace doclint {
namespace {

bool names_rule(const std::vector<std::string>& names, std::string_view rule) {
  return std::ranges::find(names, rule) != names.end();
}

std::vector<const std::vector<PathPattern>*> paths_of(const std::vector<Override>& overrides) {
  std::vector<const std::vector<PathPattern>*> sets(overrides.size());
  std::ranges::transform(overrides, sets.begin(), [](const Override& one) { return &one.paths; });
  return sets;
}

} // namespace

using UrlPatterns = std::vector<std::unique_ptr<RE2>>;

UrlPatterns compile_url_patterns(const std::vector<std::string>& patterns) {
  UrlPatterns compiled;
  compiled.reserve(patterns.size());
  for (const std::string& pattern : patterns) {
    compiled.push_back(std::make_unique<RE2>(pattern, RE2::Quiet));
  }
  return compiled;
}

Level FilePolicy::level_of(const Rule& rule, Reach reach, bool doubtful) const {
  const bool is_selected = names_rule(settings_->select, rule.name) ||
                           (settings_->show_unjudged && rule.name == "unjudged-link");
  const bool is_reached =
      is_selected || (settings_->select.empty() &&
                      (reach == Reach::always || (reach == Reach::strict && is_strict_)));
  if (is_excluded_ || !is_reached || names_rule(settings_->ignore, rule.name)) {
    return Level::off;
  }
  Level level = rule.level;
  for (const RuleLevels* levels : levels_) {
    if (const auto set = levels->find(rule.name); set != levels->end()) {
      level = set->second;
    }
  }
  level = level == Level::off && rule.level == Level::off && is_selected ? rule.level_when_selected
                                                                         : level;
  level = doubtful ? std::min(level, Level::note) : level;
  // What fails a run is never left out of its report.
  const bool is_left_out =
      (settings_->no_warnings && level != Level::error) ||
      (settings_->no_notes && level == Level::note && settings_->fail_on > level);
  return is_left_out ? Level::off : level;
}

bool FilePolicy::reports(std::string_view rule, Reach reach) const {
  return level_of(*find_rule(rule), reach) != Level::off;
}

bool FilePolicy::ignores_url(std::string_view target) const {
  return std::ranges::any_of(ignored_urls_, [&](const RE2* pattern) {
    return RE2::PartialMatch({target.data(), target.size()}, *pattern);
  });
}

struct Policy::Parts {
  struct CompiledOverride {
    const Override* settings;
    UrlPatterns ignored_urls;
  };

  const Settings& settings;
  PathSets excluded;
  PathSets overridden;
  UrlPatterns ignored_urls;
  std::vector<CompiledOverride> overrides;

  FilePolicy general() const {
    FilePolicy policy;
    policy.settings_ = &settings;
    add(policy, settings.levels, settings.strict, ignored_urls);
    return policy;
  }

  static void add(FilePolicy& policy, const CompiledOverride& override) {
    add(policy, override.settings->levels, override.settings->strict, override.ignored_urls);
  }

  static void add(FilePolicy& policy, const RuleLevels& levels, std::optional<bool> strict,
                  const UrlPatterns& patterns) {
    policy.levels_.push_back(&levels);
    policy.is_strict_ = strict.value_or(policy.is_strict_);
    for (const auto& pattern : patterns) {
      policy.ignored_urls_.push_back(pattern.get());
    }
  }
};

Policy::Policy(const Settings& settings)
    : parts_(new Parts{settings, PathSets({&settings.exclude}),
                       PathSets(paths_of(settings.overrides)),
                       compile_url_patterns(settings.ignore_urls)}) {
  for (const Override& override : settings.overrides) {
    parts_->overrides.push_back({&override, compile_url_patterns(override.ignore_urls)});
  }
}

Policy::~Policy() = default;

bool Policy::excludes(std::string_view path, bool is_directory) const {
  return !parts_->excluded.covering(path, is_directory).empty();
}

FilePolicy Policy::for_file(std::string_view path) const {
  FilePolicy policy = parts_->general();
  policy.is_excluded_ = excludes(path);
  for (const std::size_t at : parts_->overridden.covering(path)) {
    Parts::add(policy, parts_->overrides[at]);
  }
  return policy;
}

bool Policy::may_report(std::string_view rule, Reach reach) const {
  FilePolicy policy = parts_->general();
  return policy.reports(rule, reach) ||
         std::ranges::any_of(parts_->overrides, [&](const auto& override) {
           policy = parts_->general();
           Parts::add(policy, override);
           return policy.reports(rule, reach);
         });
}

} // namespace doclint
