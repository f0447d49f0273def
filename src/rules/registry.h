#pragma once

#include "doclint/rules/rule.h"

namespace doclint {

#define RULE(name) extern const Rule name##_rule;
#include "rules.inc"
#undef RULE

/// The whole judgement of a rule that reports one outcome in the resolver's own words.
template <Outcome Reported>
std::optional<Complaint> judge_outcome(const Mention& /*mention*/, const Resolution& resolution) {
  if (resolution.outcome != Reported) {
    return std::nullopt;
  }
  return Complaint{resolution.problem};
}

/// The same, for a rule that reports one kind of mention in the parser's own words.
template <MentionKind Reported>
std::optional<Complaint> judge_kind(const Mention& mention, const Resolution& /*resolution*/) {
  if (mention.kind != Reported) {
    return std::nullopt;
  }
  return Complaint{mention.advice};
}

} // namespace doclint
