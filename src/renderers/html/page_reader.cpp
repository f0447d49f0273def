#include "page_reader.h"

#include "doclint/base/entities.h"
#include "doclint/fs/file_system.h"
#include "doclint/links/html_anchors.h"

#include <algorithm>

namespace doclint::html {

bool PageReader::read(PageNumber number, const Input& input, bool with_prose) {
  if (directory_ != input.entry->parent()) {
    directory_ = input.entry->parent();
    const std::string path = input.path();
    directory_path_ = path.substr(0, path.size() - input.entry->name().size());
    SiteRoot root = site_root(run_, input);
    context.root = std::move(root.path);
    root_is_guess = root.is_guess;
  }
  context.document.assign(directory_path_).append(input.entry->name());
  try {
    text = scan_html_bytes(run_.files().read(context.document, bytes_, npos), converted_, page,
                           {.prose = with_prose, .xhtml = is_xhtml(context.document)});
  } catch (const FileError& error) {
    run_.report_unreadable(context.document, error.what());
    return false;
  }
  context.base = page.base ? decode_entities(page.base->in(text)) : "";
  sieve.turn_to(number, input, context);
  return true;
}

bool PageReader::has_suppression() const {
  return std::ranges::any_of(page.comments,
                             [&](Span comment) { return contains(comment.in(text), "doclint:"); });
}

} // namespace doclint::html
