#include "definitions.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

std::size_t skip_any(std::string_view text, std::size_t at, std::string_view bytes) {
  return std::min(text.find_first_not_of(bytes, at), text.size());
}

std::size_t skip_to_any(std::string_view text, std::size_t at, std::string_view bytes) {
  return std::min(text.find_first_of(bytes, at), text.size());
}

/// md4c has accepted whatever starts like a definition here, so little is left to check.
std::optional<Definition> definition_at(std::string_view text, std::size_t open) {
  if (char_at(text, open) != '[') {
    return std::nullopt;
  }
  const std::size_t close = skip_to_any(text, open + 1, "[]");
  if (!text.substr(close).starts_with("]:")) {
    return std::nullopt;
  }
  std::size_t begin = skip_any(text, close + 2, " \t");
  if (char_at(text, begin) == '\n') {
    begin = skip_any(text, begin + 1, "> \t");
  }
  const bool is_angled = char_at(text, begin) == '<';
  begin += is_angled ? 1 : 0;
  const std::size_t end = skip_to_any(text, begin, is_angled ? ">\n" : " \t\n");
  return Definition{{open + 1, close}, {begin, end}, {open, skip_to_any(text, end, "\n")}};
}

} // namespace

void find_definitions(std::string_view masked, Span gap, std::vector<Definition>& definitions) {
  if (!contains(gap.in(masked), "]:")) {
    return;
  }
  const std::string_view text = masked.substr(0, gap.end);
  std::size_t line = gap.begin == 0 ? 0 : skip_to_any(text, gap.begin, "\n") + 1;
  while (line < text.size()) {
    const auto definition = definition_at(text, line + container_prefix(text.substr(line)));
    if (definition) {
      definitions.push_back(*definition);
    }
    line = skip_to_any(text, definition ? definition->whole.end : line, "\n") + 1;
  }
}

std::string one_line_label(std::string_view label) {
  std::string joined;
  for (std::size_t at = 0; at < label.size();) {
    const std::size_t end = skip_to_any(label, at, "\n");
    joined.append(at > 0 ? " " : "").append(trim_right(label.substr(at, end - at)));
    at = skip_any(label, end, "\n> \t");
  }
  return joined;
}

std::string label_key(std::string_view label) {
  return case_fold(collapse_spaces(one_line_label(label)));
}

} // namespace doclint::markdown
