#pragma once

#include "doclint/base/once_map.h"
#include "doclint/core/context.h"
#include "doclint/symbols/cpp/setup.h"
#include "doclint/syntax/doxygen/doxygen.h"

namespace doclint::doxygen {

/// The sources that one run of Doxygen documents.
struct Project {
  Setup setup;
  Syntax syntax;
};

/// Whether Doxygen renders a file.
enum class Rendering : std::uint8_t {
  certain,
  possible, ///< there is no Doxyfile, or a build fills in its `INPUT`
  none,
};

struct Membership {
  const Project* project; ///< never null
  Rendering rendering;
};

/// Finds the Doxyfiles of a run. Any thread may use it.
class Projects {
public:
  explicit Projects(const Context& run) : run_(run) {}

  /// `fallback_top` stands for the project where there is neither a Doxyfile nor a checkout.
  Membership of(const std::string& path, const std::string& fallback_top) const;
  /// Those whose Doxyfile lies in `directory` or above, or in a documentation directory of one of
  /// these, the nearest first.
  const std::vector<const Project*>& around(std::string_view directory) const;

private:
  void add_doxyfiles(const Entry& directory, std::vector<const Project*>& projects) const;

  const Context& run_;
  mutable OnceMap<std::vector<const Project*>> by_directory_;
  mutable OnceMap<std::optional<Project>> by_doxyfile_;
  mutable OnceMap<Project> without_doxyfile_;
};

} // namespace doclint::doxygen
