#include "doclint/links/html_anchors.h"

#include "doclint/base/entities.h"

#include <algorithm>

namespace doclint {

std::string forwarding_url(const HtmlPage& page, std::string_view text) {
  const bool forwards = page.refresh && std::ranges::any_of(page.scripts, [&](Span script) {
                          return contains(script.in(text), "location.hash");
                        });
  return forwards ? decode_entities(page.refresh->in(text)) : "";
}

PageAnchors html_anchors(std::string path, const HtmlPage& page, std::string_view text) {
  PageAnchors anchors{.file = std::move(path), .forwards_to = forwarding_url(page, text)};
  anchors.ids.reserve(page.anchors.size());
  for (const Span anchor : page.anchors) {
    anchors.ids.insert(decode_entities(anchor.in(text)));
  }
  if (!anchors.forwards_to.empty()) {
    for (const Span script : page.scripts) {
      anchors.script += script.in(text);
    }
  }
  return anchors;
}

} // namespace doclint
