// References to documents and files, which Sphinx follows in the source tree.

#include "doclint/base/paths.h"
#include "doclint/links/draft_links.h"

#include "doclint/base/url.h"
#include "page.h"

#include <fmt/core.h>

namespace doclint::sphinx {
namespace {

std::string path_in_project(const Page& page, std::string_view written) {
  return written.starts_with('/')
             ? join_path(page.index->root_of(page.source.path()), "." + std::string(written))
             : join_path(parent_of(page.source.path()), written);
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

Draft missing_document(const Page& page, const rst::Reference& reference, const std::string& stem) {
  const Project& project = page.index->project();
  const std::string& written = reference.link.target;
  Draft missing{.outcome = Outcome::missing_name,
                .problem = fmt::format("there is no document \"{}\"", written)};
  const std::string_view plain = std::string_view(written).substr(0, written.find('#'));
  if (!project.document_at(project.stem_from(page.source.path(), plain)).empty()) {
    missing.suggestion = project.stem_of(plain).empty() ? plain : project.stem_of(plain);
    missing.help = "a document is named without suffix or fragment";
    return missing;
  }
  if (page.run.tree().is_file(stem + ".rst") && project.is_excluded(stem + ".rst")) {
    missing.problem = fmt::format("conf.py excludes the document \"{}\"", written);
    return project.config().suppresses("toc.excluded") ? Draft{} : missing;
  }
  missing.suggestion = project.nearest_document(stem, page.source.path(), written.starts_with('/'));
  // sphinx-apidoc, which a Makefile often runs, names its front page so.
  const bool may_be_written =
      project.config().runs_apidoc || project.config().writes_files ||
      (project.config().reads_docstrings && file_name_of(stem) == "modules");
  const bool may_be_foreign = reference.lookup == rst::Lookup::document &&
                              project.config().inventories_supply_documents &&
                              page.index->inventories().any_unread();
  if ((may_be_written || may_be_foreign) && !is_typo_of(written, missing.suggestion)) {
    missing.doubtful = true;
    missing.help =
        may_be_written ? "the build may write it" : "another project's inventory may define it";
  }
  return missing;
}

Draft resolve_glob(const Page& page, const rst::Reference& reference) {
  const Project& project = page.index->project();
  const std::string& written = reference.link.target;
  const std::string pattern = path_in_project(page, written);
  if (!project.stems_matching(page.source.path(), written).empty()) {
    return found();
  }
  const Entry* directory =
      page.run.tree().find(parent_of(pattern.substr(0, pattern.find_first_of("*?["))));
  if (page.index->is_generated(replace_all(pattern, "*", "x.x") + ".rst") ||
      project.config().suppresses("toc.empty_glob") ||
      (project.config().suffixes.is_partial() && directory != nullptr)) {
    return {};
  }
  return {.outcome = Outcome::missing_name,
          .problem = fmt::format("the pattern \"{}\" matches no document", written),
          .doubtful = project.config().runs_apidoc || project.config().writes_files};
}

/// Whether an inventory has the document, or may have it.
bool is_foreign_document(const Page& page, const rst::Reference& reference) {
  const Inventories& inventories = page.index->inventories();
  const std::string name = reference.inventory.value_or("") + reference.link.target;
  const Config& config = page.index->config();
  const bool is_named = contains(name, ':');
  if (!is_named && !reference.inventory && !config.inventories_supply_documents) {
    return false;
  }
  // Where no mapping is in sight, an extension or a missing `conf.py` may hold it.
  const bool has_hidden_mapping =
      config.inventories.empty() &&
      (reference.inventory || config.directory.empty() || !config.label_supplier.empty());
  return inventories.find("doc", name) != Outcome::missing_name || has_hidden_mapping ||
         (reference.inventory && inventories.any_unread());
}

/// A comment's page may be anywhere, so only a name that fits no document at all is wrong.
Draft resolve_from_comment(const Page& page, const rst::Reference& reference) {
  const std::string& written = reference.link.target;
  if (page.index->project().has_document_called(file_name_of(written))) {
    return {};
  }
  return {.outcome = Outcome::missing_name,
          .problem = fmt::format("there is no document \"{}\"", written),
          .doubtful = page.index->has_unseen_text() || page.index->config().runs_exhale};
}

/// With no project, a path starts at the file that holds it.
Draft resolve_lone_file(const Page& page, const rst::Reference& reference) {
  const std::string& written = reference.link.target;
  const bool is_for_sphinx = is_one_of(reference.link.role, "download literalinclude") ||
                             page.source.document.uses_sphinx_markup;
  if (page.is_fragment || page.source.is_embedded || written.ends_with(".*") ||
      (written.starts_with('/') && (is_for_sphinx || reference.lookup != rst::Lookup::image))) {
    return {};
  }
  if (reference.lookup == rst::Lookup::image) {
    return draft_links(page.run).resolve(written, {Host::github, page.source.path(), page.root});
  }
  const std::string_view directory = parent_of(page.source.document.files[reference.file]);
  const std::string path = join_path(directory, written);
  return page.run.tree().exists(path)
             ? found()
             : draft_links(page.run).missing_file(written, path, directory);
}

bool has_image(const Page& page, const std::string& path) {
  if (path.ends_with(".*")) {
    return !files_with_stem(page.run.tree(), without_extension(path)).empty();
  }
  const std::string translated = fmt::format("{}.{}{}", without_extension(path),
                                             page.index->config().language, extension_of(path));
  return page.run.tree().exists(translated) || page.run.tree().exists(percent_decode(path));
}

} // namespace

bool may_become_document(const Page& page, const std::string& stem) {
  const bool takes_any = page.index->config().suffixes.is_partial();
  return std::ranges::any_of(files_with_stem(page.run.tree(), stem), [&](const Entry& file) {
    const std::string_view suffix = std::string_view(file.name()).substr(file_name_of(stem).size());
    return is_one_of(suffix, ".rst.in .rst.j2 .rst.jinja .rst.template .md.in") ||
           (takes_any &&
            is_one_of(suffix, ".md .markdown .myst .ipynb .nblink .py .Rmd .txt .rest") &&
            !page.index->project().is_excluded(file.path()));
  });
}

Draft resolve_document(const Page& page, const rst::Reference& reference) {
  const std::string& written = reference.link.target;
  if (page.index == nullptr || page.index->project().ignores("doc", written)) {
    return {};
  }
  if (reference.lookup == rst::Lookup::toctree_glob) {
    return resolve_glob(page, reference);
  }
  const Project& project = page.index->project();
  const bool is_entry = reference.lookup == rst::Lookup::toctree_entry;
  std::string stem = path_in_project(page, written);
  if (!is_within(stem, project.root()) && !page.source.is_embedded) {
    stem = project.stem_from(page.source.path(), written);
  } else if (is_entry && !project.stem_of(stem).empty()) {
    stem.resize(project.stem_of(stem).size());
  }
  if (!project.document_at(stem).empty() ||
      (is_entry && is_one_of(relative_path(stem, project.root()), "genindex modindex search"))) {
    return found();
  }
  if (!is_entry && is_foreign_document(page, reference)) {
    return {};
  }
  if (page.source.is_embedded && !written.starts_with('/')) {
    return resolve_from_comment(page, reference);
  }
  if (may_become_document(page, stem) || page.index->is_generated(stem + ".rst") ||
      (project.config().reads_myst && page.index->is_generated(stem + ".md")) ||
      (is_entry && project.config().suffixes.is_partial() && page.run.tree().is_file(stem))) {
    return {};
  }
  return missing_document(page, reference, stem);
}

Draft resolve_file(const Page& page, const rst::Reference& reference) {
  const std::string& written = reference.link.target;
  if (contains(written, "://") || written.starts_with("data:") || written.starts_with("//")) {
    return draft_links(page.run).resolve(written, {Host::github, page.source.path(), page.root});
  }
  if (page.index == nullptr) {
    return resolve_lone_file(page, reference);
  }
  if (page.source.is_embedded && !written.starts_with('/')) {
    return {};
  }
  const FileTree& tree = page.run.tree();
  const std::string path = path_in_project(page, written);
  const std::string& holder = page.source.document.files[reference.file];
  // Docutils reads these files itself, and MyST can be told to start at the included file.
  const bool may_start_at_holder =
      is_one_of(reference.link.role, "raw csv-table") || reference.link.dialect == Dialect::myst;
  if (tree.is_file(path) || (reference.lookup == rst::Lookup::image && has_image(page, path)) ||
      (may_start_at_holder && tree.is_file(join_path(parent_of(holder), written)))) {
    return found();
  }
  if (page.index->project().is_generated(path)) {
    return {};
  }
  if (tree.is_directory(path)) {
    return {Outcome::missing_file, fmt::format("{} is a directory", written)};
  }
  Draft missing = draft_links(page.run).missing_file(
      written, path,
      written.starts_with('/') ? page.index->project().root() : parent_of(page.source.path()));
  if (holder != page.source.path()) {
    missing.help = fmt::format("the path starts at {}, which includes this file",
                               page.run.shown(page.source.path()));
  }
  missing.doubtful = page.index->config().writes_files && !is_typo_of(written, missing.suggestion);
  return missing;
}

} // namespace doclint::sphinx
