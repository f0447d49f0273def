#include "doclint/syntax/rst/embedded_rst.h"

#include "doclint/base/strings.h"

#include <algorithm>
#include <string>

namespace doclint {
namespace {

/// The name of the command whose `\` or `@` stands at `at`; empty if it is escaped or quoted.
std::string_view command_at(std::string_view text, std::size_t at) {
  const char before = char_at(text, at - 1);
  if (before == '\\' || before == '`' || (text[at] == '@' && is_word(before))) {
    return {};
  }
  std::size_t end = at + 1;
  while (is_word(char_at(text, end))) {
    ++end;
  }
  return text.substr(at + 1, end - at - 1);
}

/// The `\endname` of a block. A block left open runs to the end of the comment.
Span find_closer(std::string_view text, std::size_t from, std::string_view name) {
  const std::string closer = "end" + std::string(name);
  for (std::size_t at = text.find(closer, from); at != npos; at = text.find(closer, at + 1)) {
    if (text[at - 1] == '\\' || text[at - 1] == '@') {
      return {at - 1, at + closer.size()};
    }
  }
  return {text.size(), text.size()};
}

/// Text on the opening command's own line has no indentation to compare with the rest.
MappedText dedented(const MappedText& comment, Span body) {
  const std::vector<std::string_view> lines = split(body.in(comment.text()), '\n');
  std::size_t common = npos;
  for (std::size_t index = 1; index < lines.size(); ++index) {
    if (!trim_left(lines[index]).empty()) {
      common = std::min(common, indent_of(lines[index]));
    }
  }
  MappedText text;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Span line = span_within(comment.text(), lines[index]);
    const std::size_t indent = std::min(indent_of(lines[index]), index == 0 ? npos : common);
    text.append(comment, line.begin + indent, std::min(line.end + 1, body.end));
  }
  return text;
}

/// Where the RST of a `\verbatim embed:rst…` block starts; npos for any other verbatim block.
std::size_t after_embed_tag(std::string_view text, Span body) {
  const std::string_view content = trim_left(body.in(text));
  if (!content.starts_with("embed:rst")) {
    return npos;
  }
  return body.end - content.size() + std::min(content.find_first_of(" \t\n"), content.size());
}

} // namespace

std::vector<EmbeddedRst> embedded_rst(const DocComment& comment) {
  std::vector<EmbeddedRst> blocks;
  const std::string_view text = comment.text.text();
  if (!contains(text, "rst")) {
    return blocks;
  }
  for (std::size_t at = text.find_first_of("\\@"); at != npos; at = text.find_first_of("\\@", at)) {
    const std::string_view name = command_at(text, at);
    const std::size_t opener_end = at + 1 + name.size();
    if (name.empty() || !is_one_of(name, "rst rststar verbatim code")) {
      at = opener_end;
      continue;
    }
    const Span closer = find_closer(text, opener_end, name);
    const std::size_t begin =
        name == "verbatim" ? after_embed_tag(text, {opener_end, closer.begin}) : opener_end;
    if (name != "code" && begin != npos) {
      blocks.push_back(
          {dedented(comment.text, {begin, closer.begin}), comment.text.to_file(at, closer.end)});
    }
    at = closer.end;
  }
  return blocks;
}

} // namespace doclint
