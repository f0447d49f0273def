#pragma once

#include "doclint/core/settings.h"
#include "doclint/rules/rule.h"

#include <memory>

namespace re2 {
class RE2;
}

namespace doclint {

/// What the settings say about one file.
class FilePolicy {
public:
  /// `off` for a complaint that is not to be reported.
  Level level_of(const Rule& rule, Reach reach = Reach::always, bool doubtful = false) const;
  bool reports(std::string_view rule, Reach reach) const;
  bool ignores_url(std::string_view target) const;

private:
  friend class Policy;

  const Settings* settings_ = nullptr;
  std::vector<const RuleLevels*> levels_; ///< the last one that names a rule decides
  std::vector<const re2::RE2*> ignored_urls_;
  bool is_strict_ = false;
  bool is_excluded_ = false;
};

/// The settings that decide what is reported, with their patterns compiled.
class Policy {
public:
  explicit Policy(const Settings& settings);
  ~Policy();

  bool excludes(std::string_view path, bool is_directory = false) const;
  FilePolicy for_file(std::string_view path) const;
  /// Whether some file may have the rule reported at this reach.
  bool may_report(std::string_view rule, Reach reach) const;

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

} // namespace doclint
