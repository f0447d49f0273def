#include "nbsphinx_links.h"

#include "doclint/base/paths.h"
#include "doclint/base/unicode.h"
#include "doclint/base/url.h"

#include <fmt/format.h>

namespace doclint::sphinx {
namespace {

/// The ids of each document by their lower case, as nbsphinx's labels have them.
class LowerCaseIds {
public:
  explicit LowerCaseIds(const ProjectIndex& /*index*/) {}

  /// Null if the document has no such id.
  const std::string* find(const Source& source, std::string_view id) const {
    const StringMap<std::string>& ids = by_path_.get(source.path(), [&] {
      StringMap<std::string> all;
      for (const rst::Definition& definition : source.document.definitions) {
        if (has_own_id(source, definition)) {
          all.emplace(unicode_lower(rst::id_of(definition)), rst::id_of(definition));
        }
      }
      return all;
    });
    const auto known = ids.find(unicode_lower(id));
    return known != ids.end() ? &known->second : nullptr;
  }

private:
  mutable OnceMap<StringMap<std::string>> by_path_;
};

Resolution resolve_section(const Page& page, const std::string& document, std::string_view url) {
  const std::string id = percent_decode(split_url(url).fragment.value_or(""));
  if (id.empty()) {
    return reach_document(page, document);
  }
  const Source* target = page.index->source(document);
  if (const std::string* known =
          target != nullptr ? page.index->shared<LowerCaseIds>().find(*target, id) : nullptr) {
    return holds({document, *known});
  }
  Resolution resolution = resolve_page_fragment(page, document, url);
  const auto is_in_quotes = [&](std::string_view text) {
    return contains(text, "=\"" + id + '"') || contains(text, "='" + id + '\'');
  };
  if (!resolution.is_dead() || target->markup != Markup::nbsphinx || !target->notebook ||
      !is_in_quotes(target->notebook->text.text())) {
    return resolution;
  }
  Problem dropped = *resolution.problem();
  dropped.help = "nbsphinx drops the id of inline HTML; link to a heading";
  dropped.is_mild = true; // it works in Jupyter
  return dead(std::move(dropped));
}

} // namespace

std::optional<Resolution> resolve_link_to_source(const Page& page, std::string_view url) {
  const Project& project = page.index->project();
  if (project.config().notebook_reader != NotebookReader::nbsphinx) {
    return std::nullopt;
  }
  const std::string path =
      join_path(parent_of(page.source.path()), percent_decode(split_url(url).path));
  const std::string_view stem = project.stem_of(path);
  const std::string document = stem.empty() ? "" : project.document_at(stem);
  if (document.empty()) {
    const auto converted =
        stem.empty() ? std::nullopt : may_become_document(page, std::string(stem));
    return converted ? std::optional(unjudged(*converted)) : std::nullopt;
  }
  // Any suffix leads to the document, but the label of a section has the real one.
  if (document != path && !split_url(url).fragment.value_or("").empty()) {
    const std::string_view written = split_url(url).path;
    return dead(
        {.fault = Fault::missing_anchor,
         .message =
             fmt::format("the sections of this document are those of {}", file_name_of(document)),
         .suggestion = sole(fmt::format("{}{}{}", without_extension(written),
                                        extension_of(document), url.substr(written.size())))});
  }
  return resolve_section(page, document, url);
}

Resolution resolve_nbsphinx_link(const Page& page, const rst::DocumentLink& link) {
  const UrlParts url = split_url(link.target);
  if (!url.is_local() || url.path.starts_with('/')) {
    return resolve_url(page, link);
  }
  if (url.path.empty()) {
    return resolve_section(page, page.source.path(), link.target);
  }
  if (std::optional<Resolution> document = resolve_link_to_source(page, link.target)) {
    return std::move(*document);
  }
  const Project& project = page.index->project();
  const std::string written = percent_decode(url.path);
  const std::string path = join_path(parent_of(page.source.path()), written);
  if (page.run.tree().is_file(path) && is_within(path, project.root())) {
    return holds({path}); // nbsphinx copies it
  }
  if (std::string medium = copied_medium(page, written); !medium.empty()) {
    return holds({std::move(medium)});
  }
  // Any other link stays as it is written.
  Resolution as_url = resolve_url(page, link);
  if (as_url.holds() || as_url.has(Fault::missing_anchor) || extension_of(path) == ".html") {
    return as_url;
  }
  const std::string& holder = page.source.document.files[link.file];
  if (page.run.tree().exists(path) ||
      page.run.tree().exists(join_path(parent_of(holder), written))) {
    return dead({.fault = Fault::missing_file,
                 .message = fmt::format("{} is not in the built site", written),
                 .help = "nbsphinx copies only files, and only from the source directory",
                 .is_mild = true}); // it works in Jupyter
  }
  if (as_url.is_unjudged() && as_url.problem() == nullptr && extension_of(path) != ".ipynb") {
    return as_url;
  }
  if (const auto generator = page.index->generates(path)) {
    return unjudged(*generator);
  }
  Problem missing = links_of(page.run).missing_file(written, path, parent_of(page.source.path()));
  if (!missing.suggestion.empty()) {
    missing.suggestion = missing.suggestion.spelled(percent_encode(missing.suggestion) +
                                                    link.target.substr(url.path.size()));
  }
  return dead_unless(either(project.config().may_write(path), project.config().rewrites_links),
                     std::move(missing));
}

std::optional<Target> find_nbsphinx_label(const ProjectIndex& index, std::string_view name) {
  if (index.config().notebook_reader != NotebookReader::nbsphinx || !name.starts_with('/')) {
    return std::nullopt;
  }
  const std::string_view file = name.substr(0, name.find('#'));
  const std::string path = index.project().document_named(without_extension(file.substr(1)));
  const Source* source =
      !path.empty() && extension_of(path) == extension_of(file) ? index.source(path) : nullptr;
  if (source == nullptr ||
      (file != name &&
       index.shared<LowerCaseIds>().find(*source, name.substr(file.size() + 1)) == nullptr)) {
    return std::nullopt;
  }
  return Target{path, std::string(name)};
}

std::string copied_medium(const Page& page, std::string_view written) {
  const std::optional<NotebookLink>& nblink = page.source.nblink;
  if (!nblink) {
    return {};
  }
  const std::string_view directory = parent_of(page.source.path());
  const std::string file = join_path(parent_of(join_path(directory, nblink->path)), written);
  const auto brings_it = [&](const std::string& medium) {
    return is_within(file, join_path(directory, medium));
  };
  return page.run.tree().is_file(file) && std::ranges::any_of(nblink->extra_media, brings_it) ? file
                                                                                              : "";
}

Resolution reach_document(const Page& page, std::string document) {
  const Source* source = document.ends_with(".nblink") ? page.index->source(document) : nullptr;
  if (source == nullptr || !page.run.may_quote(document)) {
    return holds({std::move(document)});
  }
  const std::string& written = source->nblink->path;
  const std::string path = join_path(parent_of(document), written);
  if (page.run.tree().is_file(path)) {
    return holds({std::move(document)});
  }
  const std::string_view name = file_name_of(document);
  return dead_unless(
      either(page.index->generates(path), page.index->config().may_write(path)),
      {.fault = Fault::missing_file,
       .message = written.empty() ? fmt::format("{} is no JSON object with a \"path\"", name)
                                  : fmt::format("{} names {}, which does not exist", name, written),
       .path = written.empty() ? "" : path});
}

} // namespace doclint::sphinx
