// Links to documents and files, which Sphinx follows in the source tree.

#include "doclint/base/paths.h"

#include "doclint/base/url.h"
#include "nbsphinx_links.h"

#include <fmt/format.h>

namespace doclint::sphinx {
namespace {

std::string path_in_project(const Page& page, std::string_view written) {
  const Project& project = page.index->project();
  if (!written.starts_with('/')) {
    return project.path_from(page.source.path(), written);
  }
  const std::string path =
      join_path(page.index->root_of(page.source.path()), "." + std::string(written));
  const std::string other = project.path_from(page.source.path(), written);
  return !project.is_file_or_stem(path) && project.is_file_or_stem(other) ? other : path;
}

/// Whether an extension may read a file with this suffix as a document.
bool is_likely_document_suffix(std::string_view suffix) {
  return is_one_of(suffix, ".md .markdown .myst .ipynb .nblink .py .Rmd .txt .rest");
}

/// A toctree's entry may have the suffix of a notebook's custom format.
std::string without_format(const Config& config, const std::string& path) {
  for (const std::string& suffix : config.notebook_formats.items) {
    if (path.ends_with(suffix)) {
      return path.substr(0, path.size() - suffix.size());
    }
  }
  return path;
}

/// The files whose path is `stem`, a dot and anything.
std::span<const Entry> files_with_stem(const FileTree& tree, std::string_view stem) {
  const Entry* directory = tree.find(parent_of(stem));
  if (directory == nullptr) {
    return {};
  }
  const std::string start = std::string(file_name_of(stem)) + '.';
  return std::ranges::equal_range(
      directory->children(), std::string_view(start), {},
      [&](const Entry& file) { return std::string_view(file.name()).substr(0, start.size()); });
}

Resolution missing_document(const Page& page, const rst::DocumentLink& link,
                            const std::string& stem) {
  const Project& project = page.index->project();
  const std::string& written = link.target;
  Problem missing{.fault = Fault::missing_name,
                  .message = fmt::format("there is no document \"{}\"", written)};
  const std::string_view plain = std::string_view(written).substr(0, written.find('#'));
  if (!project.document_at(project.stem_from(page.source.path(), plain)).empty()) {
    missing.suggestion =
        sole(std::string(project.stem_of(plain).empty() ? plain : project.stem_of(plain)));
    missing.help = "a document is named without suffix or fragment";
    return dead(std::move(missing));
  }
  if (page.run.tree().is_file(stem + ".rst") && project.is_excluded(stem + ".rst")) {
    missing.message = fmt::format("conf.py excludes the document \"{}\"", written);
    const std::optional<Doubt> waiver = project.config().suppresses("toc.excluded");
    return waiver ? unjudged(*waiver) : dead(std::move(missing));
  }
  missing.path = stem + ".rst";
  missing.suggestion = project.nearest_document(stem, page.source.path(), written.starts_with('/'));
  const Config& config = project.config();
  // sphinx-apidoc, which a Makefile often runs, writes a front page named "modules".
  const std::optional<Doubt> writer =
      either(config.runs_apidoc, config.may_write(missing.path),
             only_if(file_name_of(stem) == "modules", config.reads_docstrings));
  const std::optional<Doubt> inventory =
      only_if(link.lookup == rst::Lookup::document && config.falls_back_on_inventories("doc"),
              page.index->inventories().unread());
  // A name that is like none of the project's, in a directory that it lacks, is meant as foreign.
  if (inventory && missing.suggestion.empty() && !page.run.tree().exists(parent_of(stem))) {
    return unjudged(*inventory);
  }
  const Resolution resolution = dead_unless_supplied(either(writer, inventory), missing, written);
  if (resolution.is_unjudged()) {
    missing.help = writer ? "the build may write it" : "another project's inventory may define it";
  }
  return with_problem(resolution, std::move(missing));
}

Resolution resolve_glob(const Page& page, const rst::DocumentLink& link) {
  const Project& project = page.index->project();
  const std::string& written = link.target;
  const std::string pattern = path_in_project(page, written);
  if (const auto stems = project.stems_matching(page.source.path(), written); !stems.empty()) {
    return holds({project.document_at(stems.front())});
  }
  const Config& config = project.config();
  const std::string example = example_of_glob(pattern);
  const Entry* directory =
      page.run.tree().find(parent_of(pattern.substr(0, pattern.find_first_of("*?[") + 1)));
  const auto may_be_document = [](const Entry& file) {
    return file.is_directory() || is_likely_document_suffix(extension_of(file.name()));
  };
  const bool has_other_files =
      directory != nullptr && std::ranges::any_of(directory->children(), may_be_document);
  const std::optional<Doubt> converter =
      only_if(!config.notebook_formats.items.empty(),
              Doubt{Reason::extension, config.notebook_formats.place});
  if (const auto doubt =
          either(page.index->generates(example), config.suppresses("toc.empty_glob"),
                 only_if(has_other_files, either(config.has_other_suffixes, converter)))) {
    return unjudged(*doubt);
  }
  return dead_unless(either(config.runs_apidoc, config.may_write(example)),
                     {.fault = Fault::missing_name,
                      .message = fmt::format("the pattern \"{}\" matches no document", written),
                      .path = example});
}

/// Nothing unless an inventory has the document, or may have it.
std::optional<Resolution> resolve_foreign_document(const Page& page,
                                                   const rst::DocumentLink& link) {
  const Inventories& inventories = page.index->inventories();
  const std::string name = link.inventory.value_or("") + link.target;
  const Config& config = page.index->config();
  if (!contains(name, ':') && !link.inventory && !config.falls_back_on_inventories("doc")) {
    return std::nullopt;
  }
  if (std::optional<Resolution> foreign = inventories.find("doc", name)) {
    return foreign;
  }
  const auto doubt = either(only_if(link.inventory || config.lacks_conf_py || config.label_supplier,
                                    config.hides_inventories()),
                            only_if(link.inventory.has_value(), inventories.unread()));
  return doubt ? std::optional(unjudged(*doubt)) : std::nullopt;
}

/// A comment's page may be anywhere, so only a name that fits no document at all is wrong.
Resolution resolve_from_comment(const Page& page, const rst::DocumentLink& link) {
  if (page.index->project().has_document_called(file_name_of(link.target))) {
    return unjudged(page.unknown_page());
  }
  return dead_unless(
      either(page.index->unseen_text(), page.index->config().runs_exhale),
      {Fault::missing_name, fmt::format("there is no document \"{}\"", link.target)});
}

/// With no project, a path starts at the file that holds it.
Resolution resolve_lone_file(const Page& page, const rst::DocumentLink& link) {
  const std::string& written = link.target;
  const bool is_for_sphinx =
      is_one_of(link.role, "download literalinclude") || page.source.document.uses_sphinx_markup;
  if (page.fragment || page.source.is_embedded) {
    return unjudged(page.fragment.value_or(page.unknown_page()));
  }
  if (written.ends_with(".*") ||
      (written.starts_with('/') && (is_for_sphinx || link.lookup != rst::Lookup::image))) {
    return unjudged(page.no_project());
  }
  if (link.lookup == rst::Lookup::image) {
    return links_of(page.run).resolve(written, {Host::github, page.source.path(), page.root});
  }
  const std::string_view directory = parent_of(page.source.document.files[link.file]);
  const std::string path = join_path(directory, written);
  return page.run.tree().exists(path)
             ? holds({path})
             : dead(links_of(page.run).missing_file(written, path, directory));
}

/// The file that stands in for an image: any format for `name.*`, or a translation.
const Entry* find_image(const Page& page, const std::string& path) {
  const FileTree& tree = page.run.tree();
  if (path.ends_with(".*")) {
    const std::span<const Entry> formats = files_with_stem(tree, without_extension(path));
    return formats.empty() ? nullptr : &formats.front();
  }
  const Entry* translated = tree.find(fmt::format(
      "{}.{}{}", without_extension(path), page.index->config().language, extension_of(path)));
  return translated != nullptr ? translated : tree.find(percent_decode(path));
}

} // namespace

std::optional<Doubt> may_become_document(const Page& page, const std::string& stem) {
  const std::optional<Doubt>& parser = page.index->config().has_other_suffixes;
  for (const Entry& file : files_with_stem(page.run.tree(), stem)) {
    const std::string_view suffix = std::string_view(file.name()).substr(file_name_of(stem).size());
    if (is_one_of(suffix, ".rst.in .rst.j2 .rst.jinja .rst.template .md.in")) {
      return Doubt{Reason::build_output, {file.path()}};
    }
    if (const Strings& formats = page.index->config().notebook_formats;
        formats.has(suffix) && !page.index->project().is_excluded(file.path())) {
      return Doubt{Reason::extension, formats.place};
    }
    if (parser && is_likely_document_suffix(suffix) &&
        !page.index->project().is_excluded(file.path())) {
      return parser;
    }
  }
  return std::nullopt;
}

Resolution resolve_document(const Page& page, const rst::DocumentLink& link) {
  const std::string& written = link.target;
  if (const auto doubt = page.index != nullptr ? page.index->project().ignores("doc", written)
                                               : page.no_project()) {
    return unjudged(*doubt);
  }
  if (link.lookup == rst::Lookup::toctree_glob) {
    return resolve_glob(page, link);
  }
  const Project& project = page.index->project();
  const bool is_entry = link.lookup == rst::Lookup::toctree_entry;
  std::string stem = path_in_project(page, written);
  if (project.config().lacks_conf_py && written.starts_with('/') &&
      !is_within(stem, project.root()) && project.is_file_or_stem(stem) &&
      !page.run.tree().is_directory(stem)) {
    return holds({stem});
  }
  if (!is_within(stem, project.root()) && !page.source.is_embedded) {
    stem = project.stem_from(page.source.path(), written);
  } else if (is_entry && !project.stem_of(stem).empty()) {
    stem.resize(project.stem_of(stem).size());
  }
  if (std::string document = project.document_at(stem); !document.empty()) {
    return reach_document(page, std::move(document));
  }
  if (!is_entry) {
    if (const std::optional<Resolution> foreign = resolve_foreign_document(page, link)) {
      return *foreign;
    }
  } else if (std::string name = relative_path(stem, project.root());
             is_one_of(name, "genindex modindex search")) {
    return holds({"", std::move(name)});
  }
  if (page.source.is_embedded && !written.starts_with('/')) {
    return resolve_from_comment(page, link);
  }
  const Config& config = project.config();
  if (const auto doubt =
          either(may_become_document(page, stem), page.index->generates(stem + ".rst"),
                 only_if(config.reads_myst, page.index->generates(stem + ".md")),
                 is_entry ? may_become_document(page, without_format(config, stem)) : std::nullopt,
                 only_if(is_entry && page.run.tree().is_file(stem), config.has_other_suffixes))) {
    return unjudged(*doubt);
  }
  return missing_document(page, link, stem);
}

Resolution resolve_file(const Page& page, const rst::DocumentLink& link) {
  const std::string& written = link.target;
  if (contains(written, "://") || written.starts_with("data:") || written.starts_with("//")) {
    return links_of(page.run).resolve(written, {Host::github, page.source.path(), page.root});
  }
  if (page.index == nullptr) {
    return resolve_lone_file(page, link);
  }
  if (page.source.is_embedded && !written.starts_with('/')) {
    return unjudged(page.unknown_page());
  }
  const FileTree& tree = page.run.tree();
  const std::string path = path_in_project(page, written);
  const std::string& holder = page.source.document.files[link.file];
  // Docutils reads these files itself, and MyST can be told to start at the included file.
  const bool may_start_at_holder =
      is_one_of(link.role, "raw csv-table") || link.dialect == Dialect::myst;
  if (tree.is_file(path)) {
    return holds({path});
  }
  if (const Entry* image = link.lookup == rst::Lookup::image ? find_image(page, path) : nullptr) {
    return holds({image->path()});
  }
  if (std::string near = join_path(parent_of(holder), written);
      may_start_at_holder && tree.is_file(near)) {
    return holds({std::move(near)});
  }
  if (std::string medium = copied_medium(page, percent_decode(written)); !medium.empty()) {
    return holds({std::move(medium)});
  }
  if (const std::optional<Doubt> generator = page.index->project().generates(path)) {
    return unjudged(*generator);
  }
  if (tree.is_directory(path)) {
    return dead({Fault::missing_file, fmt::format("{} is a directory", written)});
  }
  Problem missing = links_of(page.run).missing_file(
      written, path,
      written.starts_with('/') ? page.index->project().root() : parent_of(page.source.path()));
  if (holder != page.source.path()) {
    missing.help = fmt::format("the path starts at {}, which includes this file",
                               page.run.shown(page.source.path()));
  }
  return dead_unless_supplied(page.index->config().may_write(path), std::move(missing), written);
}

} // namespace doclint::sphinx
