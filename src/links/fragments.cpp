#include "doclint/base/slugs.h"
#include "doclint/base/unicode.h"
#include "doclint/base/url.h"
#include "doclint/links/links.h"
#include "doclint/syntax/notebook/notebook.h"

#include <fmt/format.h>

namespace doclint {
namespace {

/// What the URL Standard leaves unencoded in a fragment.
constexpr std::string_view fragment_punctuation = "!#$%&'()*+,/:;=?@[\\]^{|}";

bool is_github_line_anchor(std::string_view anchor) {
  return anchor.starts_with('L') && is_digit(char_at(anchor, 1)) &&
         anchor.find_first_not_of("0123456789LC-") == npos;
}

bool has_anchor_on_github(std::string_view anchor, const StringSet& ids) {
  constexpr std::string_view prefix = "user-content-";
  anchor.remove_prefix(anchor.starts_with(prefix) ? prefix.size() : 0);
  return ids.contains(anchor) || ids.contains(unicode_lower(anchor)) || anchor == "readme" ||
         is_github_line_anchor(anchor);
}

/// The id that Jupyter gives the heading whose slug is `anchor`; else empty.
Suggestion jupyter_id_for(std::string_view anchor, const StringSet& ids) {
  Suggestion first;
  for (const std::string& id : ids) {
    if (github_slug(id) == anchor) {
      first = first.empty() ? sole(id) : Suggestion(std::min<std::string>(id, first));
    }
  }
  return first;
}

} // namespace

std::optional<std::pair<std::string_view, std::string_view>> line_range(std::string_view anchor) {
  const std::size_t dash = is_digit(char_at(anchor, 0)) ? anchor.find('-') : npos;
  if (dash == npos || !all_digits(anchor.substr(0, dash)) || !all_digits(anchor.substr(dash + 1))) {
    return std::nullopt;
  }
  return std::pair{anchor.substr(0, dash), anchor.substr(dash + 1)};
}

Resolution resolve_fragment(std::string_view url, const PageAnchors& anchors,
                            std::string_view page_name, Host host) {
  const std::string cleaned = clean_url(url);
  const std::string_view written = anchor_part(split_url(cleaned).fragment.value_or(""));
  const std::string anchor = percent_decode(written);
  const StringSet& ids = anchors.ids;
  const auto range = line_range(anchor);
  // Browsers try the fragment as the address bar shows it before decoding it, so we do too.
  if (anchor_part(anchor).empty() || ids.contains(percent_encode(written, fragment_punctuation)) ||
      ids.contains(anchor) ||
      (range && ids.contains(range->first) && ids.contains(range->second)) ||
      (host == Host::github && has_anchor_on_github(anchor, ids))) {
    return holds({anchors.file, anchor});
  }
  if (anchors.doubt) {
    return unjudged(*anchors.doubt);
  }
  const bool is_in_jupyter = host == Host::github && is_notebook(anchors.file);
  // The scripts of Colab and JupyterLab read `#scrollTo=x` and `#cell-id=x`.
  if (is_in_jupyter && contains(anchor, '=')) {
    return unjudged({Reason::page_script, the_link_itself});
  }
  Problem missing{.fault = Fault::missing_anchor,
                  .message = fmt::format("{} has no anchor \"{}\"", page_name, anchor),
                  .group = anchors.file.empty() ? "" : fmt::format("{}#{}", anchors.file, written)};
  Suggestion near = is_in_jupyter ? jupyter_id_for(anchor, ids) : "";
  if (near.empty()) {
    near = anchors.near_ids.nearest(anchor, ids);
  } else {
    missing.message += ", as Jupyter keeps the capitals and punctuation of a heading";
    missing.is_mild = true; // editors such as VS Code take the slug too
  }
  if (!near.empty()) {
    missing.suggestion =
        near.spelled(cleaned.substr(0, cleaned.find('#') + 1) + replace_all(near, " ", "%20"));
  }
  return dead(std::move(missing));
}

} // namespace doclint
