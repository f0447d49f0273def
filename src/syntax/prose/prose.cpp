#include "doclint/syntax/prose/prose.h"

#include "doclint/base/strings.h"
#include "doclint/base/url.h"

namespace doclint {
namespace {

Link prose_link(const MappedText& prose, Dialect dialect, LinkKind kind, Span target, Span whole) {
  const bool built = dialect == Dialect::html || dialect == Dialect::doxygen_xml;
  return {.kind = kind,
          .dialect = dialect,
          .target = std::string(target.in(prose.text())),
          .span = prose.to_file(target),
          .whole = prose.to_file(whole),
          .spelling = built ? Spelling::uneditable : prose.spelling(whole.begin, whole.end)};
}

void scan_brackets(const MappedText& prose, Span part, Dialect dialect, Sink& sink) {
  const std::string_view text = prose.text();
  std::size_t open = npos;
  for (std::size_t at = part.begin; at < part.end; ++at) {
    if (text[at] == '\\') {
      // Otherwise fixing the inner pair of `[[0]]` would make a finding of the outer one.
      open = contains("[]", char_at(text, ++at)) ? npos : open;
    } else if (text[at] == '[') {
      open = at;
    } else if (text[at] == ']' && open != npos) {
      const Span label(open + 1, at);
      if (!trim(label.in(text)).empty()) {
        sink.refer(prose_link(prose, dialect, LinkKind::brackets, label, {open, at + 1}));
      }
      open = npos;
    }
  }
}

} // namespace

void scan_prose(const MappedText& prose, Dialect dialect, Sink& sink) {
  const std::string_view text = prose.text();
  std::size_t at = 0;
  while (const std::optional<Span> url = find_bare_url(text, at)) {
    scan_brackets(prose, {at, url->begin}, dialect, sink);
    if (url->begin == 0 || text[url->begin - 1] != '<' || char_at(text, url->end) != '>') {
      sink.refer(prose_link(prose, dialect, LinkKind::bare_url, *url, *url));
    }
    at = url->end;
  }
  scan_brackets(prose, {at, text.size()}, dialect, sink);
}

} // namespace doclint
