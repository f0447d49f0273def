#include "doclint/trace/sources_near.h"

#include "doclint/base/strings.h"

namespace doclint::trace {

const Entry* first_of(const Entry& directory, std::string_view paths) {
  for (const std::string_view path : split(paths, ' ')) {
    if (const Entry* entry = directory.find(path)) {
      return entry;
    }
  }
  return nullptr;
}

const Entry* sources_near(const Entry& output, std::string_view marks,
                          std::string_view settings_files) {
  constexpr int most_steps_up = 4;
  const Entry* above = first_of(output, marks) != nullptr ? output.parent() : nullptr;
  for (int step = 0; step < most_steps_up && above != nullptr; ++step) {
    if (first_of(*above, settings_files) != nullptr) {
      return above;
    }
    above = above->parent_in_checkout();
  }
  return nullptr;
}

} // namespace doclint::trace
