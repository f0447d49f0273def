#pragma once

#include "doclint/rules/rule.h"

namespace doclint {

#define RULE(name) extern const Rule name##_rule;
#include "rules.inc"
#undef RULE

/// The whole judgement of a rule that reports one fault in the renderer's own words.
template <Fault Reported> std::optional<Complaint> judge_fault(const ResolvedLink& resolved) {
  if (!resolved.resolution || !resolved.resolution->has(Reported)) {
    return std::nullopt;
  }
  return Complaint{resolved.resolution->problem()->message};
}

/// The same, for a rule that reports one kind of link in the parser's own words.
template <LinkKind Reported> std::optional<Complaint> judge_kind(const ResolvedLink& resolved) {
  if (resolved.link.kind != Reported) {
    return std::nullopt;
  }
  return Complaint{resolved.link.advice};
}

} // namespace doclint
