#pragma once

#include "doclint/core/context.h"
#include "doclint/fs/projects.h"
#include "policy.h"

namespace doclint {

/// The run's policy, and that of each doclint.toml in a subdirectory. As in ruff, the nearest file
/// decides alone, so a subtree gets the same findings wherever the run starts.
/// Any thread may use it. Reading such a file throws UsageError.
class Policies {
public:
  explicit Policies(const Context& run) : run_(run), top_(run.settings()) {}

  /// That of the run's own settings, whose `exclude` holds everywhere.
  const Policy& top() const { return top_; }
  const Policy& of_directory(const Entry& directory) const;

  bool excludes(std::string_view path) const;
  FilePolicy for_file(std::string_view path) const;
  /// Whether some file may have the rule reported at this reach. Ask once the inputs are known.
  bool may_report(std::string_view rule, Reach reach) const;

private:
  struct Nested {
    Settings settings;
    Policy policy{settings};
  };

  const Policy& of_file(std::string_view path) const;
  const Policy* read_in(const Entry& directory) const;

  const Context& run_;
  Policy top_;
  NearestAbove<const Policy*> nearest_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Nested>> nested_;
};

} // namespace doclint
