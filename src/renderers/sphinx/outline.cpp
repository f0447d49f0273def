#include "outline.h"

#include "doclint/base/paths.h"

namespace doclint::sphinx {
namespace {

/// Empty if the document is missing, or its name is computed.
std::string root_document(const ProjectIndex& index) {
  const Project& project = index.project();
  const auto& values = index.config().settings.values;
  for (const char* key : {"root_doc", "master_doc"}) {
    if (const auto name = values.find(key); name != values.end()) {
      return name->second.is_string()
                 ? project.document_at(join_path(project.root(), name->second.text))
                 : "";
    }
  }
  const std::string usual = project.document_at(project.root() + "/index");
  return usual.empty() ? project.document_at(project.root() + "/contents") : usual;
}

/// Whether it says that no toctree need list it, or is a post, which a blog extension lists.
bool stands_alone(std::string_view text) {
  const auto says_so = [](std::string_view line) {
    return line.starts_with(":orphan:") || line.starts_with(".. post::") ||
           is_one_of(replace_all(ascii_lower(trim(line)), " ", ""),
                     R"(orphan: orphan:true "orphan":true "orphan":true, blogpost:true)");
  };
  return std::ranges::any_of(split(text, '\n'), says_so);
}

void add_steps(const Project& project, const Source& source, Outline& outline) {
  for (const std::string& file : source.document.files) {
    outline.steps.emplace_back(source.path(), file);
  }
  for (const rst::DocumentLink& link : source.document.links) {
    if (link.lookup == rst::Lookup::toctree_glob) {
      for (const std::string_view stem : project.stems_matching(source.path(), link.target)) {
        outline.steps.emplace_back(source.path(), project.document_at(stem));
      }
    }
  }
}

/// What is copied to the site as it is, and what an extension writes.
std::vector<std::string> directories_of_others(const ProjectIndex& index) {
  const Config& config = index.config();
  std::vector<std::string> directories;
  directories.reserve(config.extra_paths.items.size() + config.generated_directories.size());
  for (const std::string& path : config.extra_paths.items) {
    directories.push_back(join_path(config.directory, path));
  }
  for (const GeneratedDirectory& generated : config.generated_directories) {
    directories.push_back(join_path(index.project().root(), generated.path));
  }
  return directories;
}

} // namespace

std::optional<Outline> outline_of(const ProjectIndex& index) {
  const Project& project = index.project();
  const Config& config = index.config();
  const Source* toc = index.external_toc();
  const std::string root = toc != nullptr ? toc->path() : root_document(index);
  if (config.directory.empty() || root.empty()) {
    return std::nullopt;
  }
  Outline outline{.format = Format::rst,
                  .extent = {project.root(), config.directory},
                  .roots = {root},
                  .picture_directories = {project.root()},
                  .other_directories = directories_of_others(index),
                  .machinery = {config.directory}};
  if (toc != nullptr) {
    add_steps(project, *toc, outline);
  }
  StringSet parts;
  for (const std::string& path : project.documents()) {
    const Source* source = index.source(path);
    if (source == nullptr || project.is_in_inner_project(path)) {
      continue;
    }
    add_steps(project, *source, outline);
    parts.insert(source->document.files.begin() + 1, source->document.files.end());
    // Jupytext keeps one document in two files, of which Sphinx builds one.
    if (const std::string built = project.document_at(project.stem_of(path)); built != path) {
      outline.steps.emplace_back(built, path);
      outline.steps.emplace_back(path, built);
      continue;
    }
    // A notebook says it in its metadata, which is no part of the source's text.
    const std::string text = index.run().files().try_read_text(path).value_or("");
    const std::string_view name = file_name_of(project.stem_of(path));
    const bool is_root = stands_alone(text) || name == "404" || index.generates(path) ||
                         (config.runs_gallery && is_one_of(name, "GALLERY_HEADER README"));
    (is_root ? outline.roots : outline.pages).push_back(path);
  }
  // A README beside the pages is for readers of the repository.
  std::erase_if(outline.pages, [&](const std::string& page) {
    return parts.contains(page) || file_name_of(project.stem_of(page)) == "README";
  });
  return outline;
}

} // namespace doclint::sphinx
