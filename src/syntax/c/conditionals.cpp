#include "doclint/base/strings.h"
#include "doclint/syntax/c/outline.h"
#include "tokens.h"

#include <algorithm>
#include <span>

namespace doclint {
namespace {

/// Whether a branch is built. `likely` needs only that some macro is not defined, as a guard does.
enum class Truth : std::uint8_t { off, unknown, likely, on };

using ConditionTokens = std::span<const std::string_view>;

Truth truth_of_macro(std::string_view name, bool is_negated, const StringSet& defined) {
  if (defined.contains(name)) {
    return is_negated ? Truth::off : Truth::on;
  }
  return is_negated ? Truth::likely : Truth::unknown;
}

/// `0`, `X`, `defined(X)` and their negations.
Truth truth_of_term(ConditionTokens term, const StringSet& defined) {
  const bool is_negated = !term.empty() && term.front() == "!";
  term = term.subspan(is_negated ? 1 : 0);
  if (!term.empty() && term.front() == "defined") {
    term = term.size() == 4 && term[1] == "(" ? term.subspan(2, 1) : term.subspan(1);
  }
  if (term.size() != 1) {
    return Truth::unknown;
  }
  if (all_digits(term.front())) {
    return (term.front() == "0") == is_negated ? Truth::on : Truth::off;
  }
  return truth_of_macro(term.front(), is_negated, defined);
}

/// Terms that are all joined by `&&`, or all by `||`.
Truth truth_of_condition(ConditionTokens rest, const StringSet& defined) {
  const bool is_choice = std::ranges::count(rest, "|") > 0;
  if (is_choice && std::ranges::count(rest, "&") > 0) {
    return Truth::unknown;
  }
  Truth truth = is_choice ? Truth::off : Truth::on;
  std::ptrdiff_t depth = 0;
  while (!rest.empty()) {
    const ConditionTokens term(rest.begin(), std::ranges::find(rest, is_choice ? "|" : "&"));
    depth += std::ranges::count(term, "(") - std::ranges::count(term, ")");
    if (depth != 0) {
      return Truth::unknown;
    }
    const Truth part = truth_of_term(term, defined);
    truth = is_choice ? std::max(truth, part) : std::min(truth, part);
    rest = rest.subspan(std::min(term.size() + 2, rest.size()));
  }
  return truth;
}

/// `line` starts with the name of a directive that opens a branch.
Truth truth_of_line(ConditionTokens line, const StringSet& defined) {
  if (line.front() == "else") {
    return Truth::on;
  }
  if (line.size() == 1) {
    return Truth::unknown;
  }
  return line.front().ends_with("def")
             ? truth_of_macro(line[1], line.front().ends_with("ndef"), defined)
             : truth_of_condition(line.subspan(1), defined);
}

/// What a branch can be at most, after `earlier` branches of its `#if`.
Truth left_by(Truth earlier) {
  if (earlier == Truth::off) {
    return Truth::on;
  }
  return earlier == Truth::on ? Truth::off : Truth::unknown;
}

/// The outermost branches that are no surer than `most`.
std::vector<Span> branches(std::string_view source, const StringSet& defined, Truth most) {
  std::vector<Span> spans;
  const std::vector<std::string_view> tokens = c_directive_tokens(source);
  std::vector<Truth> open;    // for each `#if`, the surest of its branches so far
  std::size_t span_depth = 0; // that of the `#if` whose branch the last span is; 0 once it ends
  for (auto at = tokens.begin(); (at = std::find(at, tokens.end(), "#")) != tokens.end();) {
    const ConditionTokens line(at + 1, std::find(at, tokens.end(), "\n"));
    at += static_cast<std::ptrdiff_t>(line.size()) + 1;
    const std::string_view directive = line.empty() ? "" : line.front();
    if (is_one_of(directive, "if ifdef ifndef")) {
      open.push_back(Truth::off);
    } else if (open.empty() || !is_one_of(directive, "else elif elifdef elifndef endif")) {
      continue;
    }
    const Span name = span_within(source, directive);
    if (span_depth == open.size()) {
      spans.back().end = name.begin;
      span_depth = 0;
    }
    if (directive == "endif") {
      open.pop_back();
      continue;
    }
    const Truth own = truth_of_line(line, defined);
    if (span_depth == 0 && std::min(own, left_by(open.back())) <= most) {
      spans.emplace_back(name.end, source.size());
      span_depth = open.size();
    }
    open.back() = std::max(open.back(), own);
  }
  return spans;
}

} // namespace

std::vector<Span> c_disabled_spans(std::string_view source, const StringSet& defined) {
  // Most files have no such branch, and need no tokens.
  for (std::size_t at = source.find('#'); at != npos; at = source.find('#', at)) {
    const std::size_t end = std::min(source.find('\n', at), source.size());
    const std::string_view line = trim(source.substr(at + 1, end - at - 1));
    const auto is_tested = [&](const std::string& name) { return contains(line, name); };
    if ((line.starts_with("if") || line.starts_with("elif")) &&
        (contains(line, "if 0") || std::ranges::any_of(defined, is_tested))) {
      return branches(source, defined, Truth::off);
    }
    at = end;
  }
  return {};
}

std::vector<Span> c_conditional_spans(std::string_view source, const StringSet& defined) {
  return branches(source, defined, Truth::unknown);
}

} // namespace doclint
