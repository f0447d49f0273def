#include "tag_pairs.h"

#include "doclint/base/strings.h"

namespace doclint::markdown {
namespace {

struct NamedTag {
  std::string_view name; ///< empty if there is no tag
  bool closes = false;
};

NamedTag tag_named_in(std::string_view rest, std::string_view closing_mark) {
  while (!rest.empty() && (is_space(rest.front()) || rest.front() == '-')) {
    rest.remove_prefix(1);
  }
  const bool closes = rest.starts_with(closing_mark);
  rest = trim_left(rest.substr(closes ? closing_mark.size() : 0));
  std::size_t size = 0;
  while (is_word(char_at(rest, size)) ||
         (contains("-/", char_at(rest, size)) && is_word(char_at(rest, size + 1)))) {
    ++size;
  }
  return {rest.substr(0, size), closes};
}

NamedTag tag_starting(std::string_view rest) {
  if (rest.starts_with("{{<") || rest.starts_with("{{%")) {
    return tag_named_in(rest.substr(3), "/");
  }
  if (rest.starts_with("{%")) {
    return tag_named_in(rest.substr(2), "end");
  }
  if (rest.starts_with("\\begin{") || rest.starts_with("\\end{")) {
    return {tag_named_in(rest.substr(rest.find('{') + 1), "/").name, rest[1] == 'e'};
  }
  return {};
}

} // namespace

std::unordered_map<std::size_t, TagBody> pair_tags(std::string_view text) {
  std::unordered_map<std::size_t, TagBody> bodies;
  std::unordered_map<std::string_view, std::vector<std::size_t>> open;
  for (std::size_t at = text.find_first_of("{\\"); at != npos; at = text.find_first_of("{\\", at)) {
    const NamedTag tag = tag_starting(text.substr(at));
    if (tag.name.empty()) {
      ++at;
      continue;
    }
    std::vector<std::size_t>& openers = open[tag.name];
    if (!tag.closes) {
      openers.push_back(at);
    } else if (!openers.empty()) {
      bodies.emplace(openers.back(), TagBody{tag.name, at});
      openers.pop_back();
    }
    at += 2; // past the `{%` in Hugo's `{{%`
  }
  return bodies;
}

} // namespace doclint::markdown
