#include "non_prose.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::sphinx {
namespace {

/// The part of a field that Sphinx reads as a type: all of `:type x: list[int]`, and the name of
/// `:param list[int] x: Text.` Empty for any other line.
std::string_view typed_part_of_field(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t/*!"), line.size()));
  const std::size_t close = line.starts_with(':') ? line.find(": ") : npos;
  if (close == npos) {
    return {};
  }
  const std::string_view field = line.substr(1, line.find_first_of(": ", 1) - 1);
  if (is_one_of(field, "type rtype vartype paramtype")) {
    return line;
  }
  return is_one_of(field, "param parameter arg argument key keyword var ivar cvar raises raise")
             ? line.substr(0, close)
             : std::string_view();
}

} // namespace

SpanSet find_non_prose(std::string_view file) {
  std::vector<Span> spans = find_islands(file);
  for (const std::string_view line : split(file, '\n')) {
    if (const std::string_view typed = typed_part_of_field(line); !typed.empty()) {
      spans.push_back(span_within(file, typed));
    }
  }
  return SpanSet(std::move(spans));
}

} // namespace doclint::sphinx
