#pragma once

#include "doclint/core/draft.h"
#include "doclint/links/links.h"

// The resolver, for renderers that do not name their reasons yet.
namespace doclint {

struct DraftLinks {
  const LinkResolver& links;

  DraftLinks(const LinkResolver& resolver) : links(resolver) {}
  Draft resolve(std::string_view url, const LinkContext& context) const {
    return draft(links.resolve(url, context));
  }
  Destination destination(std::string_view url, const LinkContext& context) const {
    return links.destination(url, context);
  }
  Draft missing_file(std::string_view written, const std::string& path,
                     std::string_view directory) const {
    return draft(links.missing_file(written, path, directory));
  }
};
inline DraftLinks draft_links(const Context& run) { return links_of(run); }
inline Draft draft_fragment(std::string_view url, const PageAnchors& anchors,
                            std::string_view page_name, Host host = Host::web_server) {
  return draft(resolve_fragment(url, anchors, page_name, host));
}
inline std::optional<Doubt> draft_doubt(bool is_complete) {
  return is_complete ? std::nullopt : std::optional(Doubt{Reason::unread_text, the_link_itself});
}

} // namespace doclint
