#include "anchor_cache.h"

#include "../renderers/sphinx/anchors.h"
#include "doclint/core/format.h"
#include "doclint/fs/file_system.h"
#include "doclint/links/html_anchors.h"
#include "doclint/links/markdown_anchors.h"

namespace doclint {
namespace {

using AnchorReader = PageAnchors (*)(const Run& run, const std::string& path);

PageAnchors read_html_anchors(const Run& /*run*/, const std::string& path) {
  const std::string bytes = read_bytes(path);
  std::string converted;
  HtmlPage page;
  const std::string_view text = scan_html_bytes(bytes, converted, page, {.xhtml = is_xhtml(path)});
  return html_anchors(page, text);
}

PageAnchors read_markdown_anchors(const Run& /*run*/, const std::string& path) {
  return markdown_anchors(read_text(path));
}

/// Null where the host does not render this format as a page.
AnchorReader anchor_reader_for(Format format, Host host) {
  if (host == Host::web_server) {
    return format == Format::html ? read_html_anchors : nullptr;
  }
  switch (format) {
  case Format::html:
    return read_html_anchors;
  case Format::markdown:
    return read_markdown_anchors;
  case Format::rst:
    return rst_anchors;
  default:
    return nullptr;
  }
}

} // namespace

const PageAnchors* AnchorCache::anchors_of(const std::string& path, Host host) {
  const std::optional<Format> format = format_of(path);
  const AnchorReader reader = format ? anchor_reader_for(*format, host) : nullptr;
  if (reader == nullptr) {
    return nullptr;
  }
  return &pages_.get(path, [&] {
    try {
      return reader(run_, path);
    } catch (const FileError&) {
      return PageAnchors{.complete = false};
    }
  });
}

} // namespace doclint
