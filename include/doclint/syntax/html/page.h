#pragma once

#include "doclint/base/strings.h"
#include "doclint/core/link.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace doclint {

struct HtmlLink {
  Span url;      ///< with its entities not yet decoded
  Span tag_name; ///< in the case that it was written in
};

/// What a browser would find in a page, as far as links go. Spans index the scanned text.
/// Scanning another page into the same object reuses its memory.
struct HtmlPage {
  std::vector<HtmlLink> links;
  std::vector<Span> anchors;
  std::vector<Span> scripts;
  std::vector<Span> styles; ///< the CSS of `style` elements and attributes
  std::vector<Span> comments;
  std::vector<Span> prose; ///< text outside links and code, if it was asked for
  std::optional<Span> base;
  std::optional<Span> refresh; ///< the URL of a `meta` refresh, which is among `links` too
  std::optional<Span> charset;
  std::optional<HtmlLink> unclosed; ///< a link whose quote is still open where the text ends
};

struct HtmlOptions {
  bool prose = false;
  bool xhtml = false; ///< any element may close itself
};

inline bool is_xhtml(std::string_view path) { return ends_ignoring_case(path, ".xhtml"); }
inline bool is_built_by_rustdoc(std::string_view page) {
  return contains(page.substr(0, 1024), R"(name="generator" content="rustdoc")");
}

void scan_html(std::string_view text, HtmlPage& page, HtmlOptions options = {});

/// Scans the bytes of a file in the encoding that it declares. Returns the UTF-8 text that the
/// spans index: a part of `bytes`, or of `converted`.
std::string_view scan_html_bytes(std::string_view bytes, std::string& converted, HtmlPage& page,
                                 HtmlOptions options = {});

/// A `link` or `resource`, with a span that indexes `text`.
Link link_of(const HtmlLink& link, std::string_view text);
/// The `corrupt_url` of a page that has an `unclosed` link.
Link link_of_unclosed(const HtmlPage& page, std::string_view text);

} // namespace doclint
