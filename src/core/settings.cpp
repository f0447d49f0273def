#include "doclint/core/settings.h"

#include "doclint/base/paths.h"

namespace doclint {

const NamedRenderer* Settings::renderer_of(std::string_view path) const {
  for (; !renderers.empty() && path.size() > 1; path = parent_of(path)) {
    if (const auto named = renderers.find(path); named != renderers.end()) {
      return &named->second;
    }
  }
  return nullptr;
}

} // namespace doclint
