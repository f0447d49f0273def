#include "doclint/extract/c_outline.h"
#include "doclint/text/strings.h"
#include "tokens.h"

namespace doclint {

std::vector<Span> c_disabled_spans(std::string_view source) {
  std::vector<Span> spans;
  if (!contains(source, "if 0")) {
    return spans;
  }
  const std::vector<std::string_view> tokens = c_tokens(source);
  std::size_t depth = 0;
  for (std::size_t index = 1; index < tokens.size(); ++index) {
    if (tokens[index - 1] != "#") {
      continue;
    }
    const std::string_view directive = tokens[index];
    const Span span = span_within(source, directive);
    if (depth == 0) {
      const bool is_alone = index + 1 < tokens.size() && tokens[index + 1] == "\n";
      if (is_alone && source.substr(span.begin).starts_with("if 0")) {
        spans.emplace_back(span.end, source.size());
        depth = 1;
      }
    } else if (directive.starts_with("if")) {
      ++depth;
    } else if (directive == "endif" || (depth == 1 && directive.starts_with("el"))) {
      if (--depth == 0) {
        spans.back().end = span.begin;
      }
    }
  }
  return spans;
}

} // namespace doclint
