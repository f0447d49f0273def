#include "github_view.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/links/github.h"
#include "doclint/links/markdown_page.h"

namespace doclint::rust {
namespace {

/// An id that rustdoc gives to a section or a member.
bool is_rustdoc_id(std::string_view id) {
  return contains(id, '.') || id.starts_with("impl-") ||
         is_one_of(id, "reexports modules macros structs enums unions traits functions types "
                       "constants statics attributes derives fields variants implementations "
                       "implementors trait-implementations required-methods provided-methods");
}

bool is_for_rustdoc(const UrlParts& url, const LoadedFile& file) {
  // A README is also read alone. Any other included file is only a part of a rustdoc page, so a
  // fragment may name a heading in another part.
  const bool is_whole_page = starts_ignoring_case(file_name_of(file.path), "readme");
  if (url.path.empty()) {
    return !is_whole_page || is_rustdoc_id(url.fragment.value_or(""));
  }
  const std::string_view extension = extension_of(url.path);
  return extension == ".html" || (extension.empty() && !is_whole_page);
}

} // namespace

std::vector<DocLink> links_on_github(const Context& run, const LoadedFile& file, std::string root) {
  markdown::Page page = markdown::read_page(file.path, file.text, {});
  const LinkContext context{.host = Host::github,
                            .document = file.path,
                            .root = std::move(root),
                            .own_anchors = &page.anchors};
  std::vector<DocLink> links;
  for (Link& link : page.links) {
    if ((link.kind != LinkKind::link && link.kind != LinkKind::resource) ||
        (link.kind == LinkKind::link && link.form != LinkForm::other &&
         link.form != LinkForm::autolink && parse_path_link(link.target, link.form))) {
      continue;
    }
    const UrlParts url = split_url(link.target);
    if (!url.is_local() || !is_for_rustdoc(url, file)) {
      Resolution resolution = resolve_on_github(run, link, context);
      DocLink& found = links.emplace_back(DocLink{&file, std::move(link), std::move(resolution)});
      if (found.link.is_unused) {
        found.doubt = Doubt{Reason::unused_definition, the_link_itself};
      }
    }
  }
  return links;
}

} // namespace doclint::rust
