#include "registry.h"

#include <array>

namespace doclint {

std::span<const Rule* const> all_rules() {
  static constexpr std::array rules{
#define RULE(name) &name##_rule,
#include "rules.inc"
#undef RULE
  };
  return rules;
}

const Rule* find_rule(std::string_view name) {
  for (const Rule* rule : all_rules()) {
    if (rule->name == name) {
      return rule;
    }
  }
  return nullptr;
}

} // namespace doclint
