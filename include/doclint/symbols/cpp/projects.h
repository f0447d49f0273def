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
  /// Other Doxyfiles of the same directory that take the file too; three at most.
  std::vector<const Project*> rivals{};
  /// An earlier Doxyfile there that documents the same code, but leaves this file out; else null.
  const Project* dissenter = nullptr;
};

/// Finds the Doxyfiles of a run. Any thread may use it.
class Projects {
public:
  explicit Projects(const Context& run) : run_(run) {}

  /// `fallback_top` stands for the project where there is neither a Doxyfile nor a checkout.
  Membership of(const std::string& path, const std::string& fallback_top) const;
  /// The projects of the nearest directory, at or above this one, that has any.
  std::span<const Project* const> nearest_to(const Entry& directory) const;
  /// The nearby project whose `XML_OUTPUT` is `directory`; null if there is none.
  const Project* writer_of_xml(const std::string& directory) const;

private:
  struct Nearby;
  /// The projects of the nearest directory, at or above this one, that has any; else null.
  const Nearby* nearby(const Entry* directory) const;
  std::vector<const Project*> projects_in(const Entry& directory) const;
  void add_doxyfiles(const Entry& directory, std::vector<const Project*>& projects) const;
  void add_cmake_calls(const Entry& directory, std::vector<const Project*>& projects) const;
  const Project& without_doxyfile(const std::string& path, const std::string& fallback_top) const;

  const Context& run_;
  mutable OnceMap<std::shared_ptr<const Nearby>> nearby_;
  mutable OnceMap<std::optional<Project>> by_doxyfile_;
  mutable OnceMap<std::vector<Project>> by_cmake_file_;
  mutable OnceMap<Project> without_doxyfile_;
};

} // namespace doclint::doxygen
