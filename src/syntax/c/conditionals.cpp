#include "doclint/base/strings.h"
#include "doclint/syntax/c/outline.h"
#include "tokens.h"

#include <span>

namespace doclint {
namespace {

/// The outermost branches that `is_wanted`, given the tokens from its directive's name on.
std::vector<Span> branches(std::string_view source,
                           bool (*is_wanted)(std::span<const std::string_view>)) {
  std::vector<Span> spans;
  const std::vector<std::string_view> tokens = c_tokens(source);
  std::size_t depth = 0;
  for (std::size_t index = 1; index < tokens.size(); ++index) {
    if (tokens[index - 1] != "#") {
      continue;
    }
    const std::string_view directive = tokens[index];
    const Span span = span_within(source, directive);
    if (depth > 0 && directive.starts_with("if")) {
      ++depth;
    } else if ((depth > 0 && directive == "endif") || (depth == 1 && directive.starts_with("el"))) {
      if (--depth == 0) {
        spans.back().end = span.begin;
      }
    }
    if (depth == 0 && is_wanted(std::span(tokens).subspan(index))) {
      spans.emplace_back(span.end, source.size());
      depth = 1;
    }
  }
  return spans;
}

} // namespace

std::vector<Span> c_disabled_spans(std::string_view source) {
  if (!contains(source, "if 0")) {
    return {};
  }
  // A number is no token, so a condition that is one leaves its directive alone on the line.
  return branches(source, [](std::span<const std::string_view> line) {
    return line.size() > 1 && line[0] == "if" && line[1] == "\n" &&
           std::string_view(line[0].begin(), line[1].begin()).starts_with("if 0");
  });
}

std::vector<Span> c_conditional_spans(std::string_view source) {
  return branches(source, [](std::span<const std::string_view> line) {
    return is_one_of(line[0], "ifdef else elif elifdef elifndef") ||
           (line[0] == "if" && line.size() > 1 && line[1] != "!");
  });
}

} // namespace doclint
