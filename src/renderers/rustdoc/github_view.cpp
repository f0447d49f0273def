#include "github_view.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/links/github.h"
#include "doclint/links/markdown_page.h"

#include <fmt/format.h>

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
  const bool is_whole_page = is_readme(file);
  if (url.path.empty()) {
    return !is_whole_page || is_rustdoc_id(url.fragment.value_or(""));
  }
  const std::string_view extension = extension_of(url.path);
  return extension == ".html" || (extension.empty() && !is_whole_page);
}

/// Empty unless Cargo.toml names a repository on a forge whose addresses are known.
std::string forge_url(const CrateSpec& spec, std::string_view path, bool is_raw) {
  const UrlParts repository = split_url(spec.repository);
  const std::vector<std::string_view> parts = split(repository.path, '/');
  if (!is_one_of(repository.authority.value_or("?"), "github.com gitlab.com") || parts.size() < 3) {
    return "";
  }
  const std::string_view name =
      parts[2].substr(0, parts[2].size() - (parts[2].ends_with(".git") ? 4 : 0));
  return fmt::format("https://{}/{}/{}/{}/HEAD/{}", *repository.authority, parts[1], name,
                     is_raw ? "raw" : "blob", percent_encode(path));
}

} // namespace

bool is_readme(const LoadedFile& file) {
  return starts_ignoring_case(file_name_of(file.path), "readme");
}

std::optional<Resolution> judge_as_repository_file(const Context& run, const CrateSpec& spec,
                                                   const DocLink& found) {
  const UrlParts url = split_url(found.link.target);
  const std::string& checkout = run.settings().checkout;
  const std::string written = percent_decode(url.path);
  const std::string path = written.starts_with('/')
                               ? join_path(checkout, written.substr(1))
                               : join_path(parent_of(found.file->path), written);
  if (written.empty() || !run.tree().exists(path)) {
    return std::nullopt;
  }
  if (!spec.is_published) {
    return holds({path});
  }
  Problem problem{
      .fault = Fault::missing_file,
      .message = fmt::format(
          "\"{}\" works on GitHub, but is dead on docs.rs, where the crate {} shows this text",
          url.path, spec.name),
      .is_mild = true};
  if (is_within(path, checkout)) {
    problem.suggestion =
        sole(forge_url(spec, relative_path(path, checkout), found.link.kind == LinkKind::resource));
  }
  if (problem.suggestion.empty()) {
    problem.help = "write the file's full URL";
  } else if (url.fragment) {
    problem.suggestion += '#' + std::string(*url.fragment);
  }
  return dead(std::move(problem));
}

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
      found.is_github_view = true;
      if (found.link.is_unused) {
        found.doubt = Doubt{Reason::unused_definition, the_link_itself};
      }
    }
  }
  return links;
}

} // namespace doclint::rust
