#include "raw_text.h"

#include "doclint/base/strings.h"

namespace doclint::html {
namespace {

bool has_tag_name_at(std::string_view text, std::size_t at, std::string_view name) {
  const char next = char_at(text, at + name.size());
  return (is_space(next) || next == '>' || next == '/') &&
         starts_ignoring_case(text.substr(at), name);
}

} // namespace

std::size_t end_of_raw_text(std::string_view text, std::size_t from, std::string_view name) {
  for (std::size_t at = text.find("</", from); at != npos; at = text.find("</", at + 2)) {
    if (has_tag_name_at(text, at + 2, name)) {
      return at;
    }
  }
  return text.size();
}

std::size_t end_of_script(std::string_view text, std::size_t from) {
  std::size_t escape_end = 0; // where the open `<!--` is closed
  bool nested = false;
  for (std::size_t at = text.find('<', from); at != npos; at = text.find('<', at + 1)) {
    const bool escaped = at < escape_end;
    nested = nested && escaped;
    if (has_tag_name_at(text, at + 1, "/script")) {
      if (!nested) {
        return at;
      }
      nested = false;
    } else if (escaped) {
      nested = nested || has_tag_name_at(text, at + 1, "script");
    } else if (text.substr(at).starts_with("<!--")) {
      escape_end = end_after(text, at + 2, "-->");
    }
  }
  return text.size();
}

std::size_t end_of_comment(std::string_view text, std::size_t from) {
  // The opening dashes may be the closing ones too: `<!-->` is a whole comment.
  for (std::size_t at = text.find("--", from + 2); at != npos; at = text.find("--", at + 1)) {
    if (char_at(text, at + 2) == '>') {
      return at + 3;
    }
    if (at >= from + 4 && text.substr(at + 2).starts_with("!>")) {
      return at + 4;
    }
  }
  return text.size();
}

std::size_t end_after(std::string_view text, std::size_t from, std::string_view closer) {
  const std::size_t at = text.find(closer, from);
  return at == npos ? text.size() : at + closer.size();
}

} // namespace doclint::html
