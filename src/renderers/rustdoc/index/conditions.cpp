#include "conditions.h"

#include <algorithm>

namespace doclint::rust {
namespace {

enum class Truth : std::uint8_t { no, perhaps, yes };

Truth truth_of(bool value) { return value ? Truth::yes : Truth::no; }

template <class Option> std::vector<Truth> evaluate(const Outline& outline, const Option& option) {
  std::vector<Truth> truths;
  truths.reserve(outline.conditions.size());
  for (const Condition& condition : outline.conditions) {
    Truth least = Truth::yes;
    Truth most = Truth::no;
    for (const std::uint32_t operand : condition.operands) {
      least = std::min(least, truths[operand]);
      most = std::max(most, truths[operand]);
    }
    switch (condition.kind) {
    case Condition::Kind::option:
      truths.push_back(is_one_of(condition.name, "doc true test doctest false")
                           ? truth_of(is_one_of(condition.name, "doc true"))
                           : option(condition));
      break;
    case Condition::Kind::all:
      truths.push_back(least);
      break;
    case Condition::Kind::any:
      truths.push_back(most);
      break;
    case Condition::Kind::none:
      truths.push_back(most == Truth::perhaps ? most : truth_of(most == Truth::no));
      break;
    }
  }
  return truths;
}

/// The platform is that of docs.rs, so that findings are the same on every machine.
bool is_set_by_platform(const Condition& option) {
  return is_one_of(std::string(option.name) + "=" + std::string(option.value),
                   "unix= debug_assertions= panic=unwind target_family=unix target_os=linux "
                   "target_arch=x86_64 target_env=gnu target_vendor=unknown target_abi= "
                   "target_endian=little target_pointer_width=64 target_feature=fxsr "
                   "target_feature=sse target_feature=sse2 target_has_atomic=8 "
                   "target_has_atomic=16 target_has_atomic=32 target_has_atomic=64 "
                   "target_has_atomic=ptr");
}

bool is_set(const Condition& option, const DocsBuild& build) {
  return (option.name == "feature" ? build.has_feature(option.value)
                                   : is_set_by_platform(option)) ||
         build.options.contains(std::string(option.name) + "=" + std::string(option.value));
}

/// Any other option may be set by a build script, or by a flag.
bool is_known(const Condition& option, const DocsBuild& build) {
  if (is_one_of(option.name, "unix windows target_family target_os target_arch target_env "
                             "target_vendor target_endian target_pointer_width")) {
    return build.is_known && build.is_for_linux;
  }
  return build.is_known && (option.name == "feature" || is_set(option, build));
}

/// For each condition, an option under it that gives it its value; else `unconditional`.
std::vector<std::uint32_t> find_deciders(const Outline& outline, const std::vector<Truth>& truths) {
  std::vector<std::uint32_t> deciders(truths.size(), unconditional);
  for (std::uint32_t i = 0; i < truths.size(); ++i) {
    const Condition& condition = outline.conditions[i];
    const bool is_negation = condition.kind == Condition::Kind::none;
    deciders[i] = condition.kind == Condition::Kind::option ? i : unconditional;
    for (const std::uint32_t operand : condition.operands) {
      if (deciders[i] == unconditional && (is_negation || truths[operand] == truths[i])) {
        deciders[i] = deciders[operand];
      }
    }
  }
  return deciders;
}

} // namespace

std::vector<CfgValue> evaluate_conditions(const Outline& outline, const CrateSpec& spec) {
  const DocsBuild& build = *spec.build;
  const auto by_default =
      evaluate(outline, [&](const Condition& option) { return truth_of(is_set(option, build)); });
  const auto certainly = evaluate(outline, [&](const Condition& option) {
    return is_known(option, build) ? truth_of(is_set(option, build)) : Truth::perhaps;
  });
  const std::vector<std::uint32_t> deciders = find_deciders(outline, certainly);
  const auto with_all_features = evaluate(outline, [](const Condition& option) {
    const bool is_docs_switch = contains(option.name, "doc"); // `docsrs`, `doc_cfg`
    return truth_of(option.name == "feature" || is_docs_switch || is_set_by_platform(option));
  });
  const auto ever = evaluate(outline, [](const Condition&) { return Truth::perhaps; });

  std::vector<CfgValue> values;
  values.reserve(ever.size());
  for (std::size_t i = 0; i < ever.size(); ++i) {
    values.push_back({by_default[i] == Truth::yes, with_all_features[i] == Truth::yes,
                      ever[i] != Truth::no, ever[i] == Truth::yes, certainly[i] != Truth::perhaps,
                      deciders[i] != unconditional ? &outline.conditions[deciders[i]] : nullptr,
                      certainly[deciders[i]] == Truth::yes});
  }
  return values;
}

} // namespace doclint::rust
