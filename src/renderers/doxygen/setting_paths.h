#pragma once

#include "doclint/core/context.h"
#include "doclint/symbols/cpp/setup.h"

namespace doclint::doxygen {

/// A path in the settings, and whether it leads anywhere.
struct SettingPath {
  std::string written;
  Place place;
  Resolution resolution;
};

/// Judges the paths of `INPUT`, `EXAMPLE_PATH`, `HTML_HEADER` and their kin.
std::vector<SettingPath> judge_setting_paths(const Context& run, const Setup& setup);

/// Set if the paths of a setting may hold more than the checkout shows: the build fills one in, or
/// there is evidence that it makes one. A path that is merely wrong supplies nothing.
std::optional<Doubt> doubt_about_paths(const Context& run, const Setup& setup,
                                       std::string_view key);

} // namespace doclint::doxygen
