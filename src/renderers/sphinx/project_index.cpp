#include "project_index.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/links/absent_files.h"
#include "doclint/links/notebooks.h"
#include "external_toc.h"

#include <ranges>

namespace doclint::sphinx {

ProjectIndex::ProjectIndex(const Context& run, std::string root, Config config)
    : run_(run), project_(run.tree(), std::move(root), std::move(config)) {}

const Inventories& ProjectIndex::inventories() const {
  return inventories_.get([&] { return Inventories(run_.files(), config(), project_.root()); });
}

const Source* ProjectIndex::source(const std::string& path) const {
  const auto read = [&]() -> std::unique_ptr<Source> {
    try {
      return is_notebook(path)
                 ? read_document(run_, path, consult_notebook(run_.files(), path), includes_)
                 : read_document(run_, path, run_.files().read_text(path), &includes_);
    } catch (const FileError&) {
      return nullptr;
    }
  };
  return sources_.get(path, read).get();
}

const Source* ProjectIndex::source(const std::string& path, Notebook notebook) const {
  const auto read = [&] { return read_document(run_, path, std::move(notebook), includes_); };
  return sources_.get(path, read).get();
}

const Source* ProjectIndex::source(const std::string& path, std::string text) const {
  return sources_.get(path, [&] { return read_document(run_, path, std::move(text), &includes_); })
      .get();
}

std::vector<const Source*>
ProjectIndex::sources_of(std::span<const std::uint32_t> documents) const {
  std::vector<const Source*> sources;
  for (const std::uint32_t document : documents) {
    if (const Source* parsed = source(project_.documents()[document])) {
      sources.push_back(parsed);
    }
  }
  return sources;
}

std::vector<const Source*> ProjectIndex::holders_of(const Holders& holders,
                                                    std::string_view name) const {
  const auto known = holders.find(name);
  return known == holders.end() ? std::vector<const Source*>() : sources_of(known->second);
}

std::vector<const Source*> ProjectIndex::hosts_of(std::string_view path) const {
  std::vector<const Source*> hosts = holders_of(overview().includes, path);
  std::erase_if(hosts, [&](const Source* host) {
    return std::ranges::count(host->document.files, path) == 0;
  });
  return hosts;
}

const std::vector<const Source*>& ProjectIndex::sources_with_records() const {
  return with_records_.get([&] {
    std::vector<const Source*> sources = sources_of(overview().with_records);
    std::erase_if(sources, [](const Source* one) { return one->document.records.empty(); });
    return sources;
  });
}

std::vector<LabelSite> ProjectIndex::labels(std::string_view name) const {
  const auto holders = overview().names.find(name);
  if (holders == overview().names.end()) {
    return {};
  }
  const auto find_sites = [&] {
    std::vector<LabelSite> sites;
    for (const Source* holder : sources_of(holders->second)) {
      if (const std::optional<rst::Label> label = holder->targets->label(name)) {
        sites.push_back({holder, *label});
      }
    }
    std::ranges::sort(sites, {},
                      [&](const LabelSite& site) { return project_.stem_of(site.source->path()); });
    return sites;
  };
  // Nearly every label has one holder, and is quicker to find again than to remember.
  return holders->second.size() == 1 ? find_sites() : shared_labels_.get(name, find_sites);
}

bool ProjectIndex::has_title(const Source* source, std::string_view name) const {
  const auto level = source != nullptr ? source->targets->title_level(name) : std::nullopt;
  return level && *level <= config().title_label_depth;
}

const Source* ProjectIndex::title_label(std::string_view name) const {
  if (config().title_labels) {
    for (const Source* holder : holders_of(local_names().titles, name)) {
      if (has_title(holder, name)) {
        return holder;
      }
    }
  }
  const std::size_t colon = name.find(':');
  if (!config().prefixed_title_labels || colon == npos) {
    return nullptr;
  }
  const std::string path = project_.document_named(name.substr(0, colon));
  return !path.empty() && has_title(source(path), name.substr(colon + 1)) ? source(path) : nullptr;
}

Suggestion ProjectIndex::nearest_label(std::string_view name) const {
  Nearest nearest(name);
  // A skim may take a code sample for a label.
  const auto offer_if_real = [&](const Suggestion& label) {
    if (!label.empty() && (!labels(label).empty() || title_label(label) != nullptr)) {
      nearest.offer(label);
    }
  };
  offer_if_real(near_labels_.nearest(name, std::views::keys(overview().names)));
  if (config().title_labels || config().prefixed_title_labels) {
    const std::size_t title = config().title_labels ? 0 : name.find(':') + 1;
    const Suggestion near =
        near_titles_.nearest(name.substr(title), std::views::keys(local_names().titles));
    offer_if_real(near.spelled(std::string(name.substr(0, title)) + near));
  }
  for (const OutsideNames* outside : outside_names()) {
    if (const Suggestion label =
            outside->near_labels.nearest(name, std::views::keys(outside->labels));
        !label.empty()) {
      nearest.offer(label);
    }
  }
  return nearest.best();
}

const Source* ProjectIndex::citation(std::string_view written) const {
  for (const Source* holder : holders_of(overview().names, rst::normalize_name(written))) {
    if (holder->targets->has_citation(written)) {
      return holder;
    }
  }
  return nullptr;
}

const std::string* ProjectIndex::outside_label(std::string_view name) const {
  for (const OutsideNames* outside : outside_names()) {
    if (const auto label = outside->labels.find(name); label != outside->labels.end()) {
      return &label->second;
    }
  }
  return nullptr;
}

bool ProjectIndex::has_outside_name(std::string_view name) const {
  return std::ranges::any_of(outside_names(), [&](const OutsideNames* outside) {
    return outside->labels.contains(name) || outside->local_names.contains(name);
  });
}

const std::string* ProjectIndex::outside_objects(std::string_view type) const {
  for (const OutsideNames* outside : outside_names()) {
    if (const auto file = outside->object_types.find(type); file != outside->object_types.end()) {
      return &file->second;
    }
  }
  return nullptr;
}

std::optional<Doubt> ProjectIndex::unseen_docstrings() const {
  if (!config().reads_docstrings || outside_names()[0]->has_python_modules) {
    return std::nullopt;
  }
  return unseen_docstrings_.get([&]() -> std::optional<Doubt> {
    for (const Source* holder : sources_with_records()) {
      for (const rst::Record& record : holder->document.records) {
        if (record.kind == rst::Record::Kind::api && !contains(record.name, "doxygen")) {
          return Doubt{Reason::unread_text, holder->document.place_of(record.file, record.span)};
        }
      }
    }
    return std::nullopt;
  });
}

bool ProjectIndex::has_compound(std::string_view id) const {
  return run_.shared<CodeNames>().compounds_around(project_).contains(replace_all(id, "_", ""));
}

const Source* ProjectIndex::external_toc() const {
  return external_toc_.get([&] { return read_external_toc(run_, project_); }).get();
}

const Source* ProjectIndex::term(std::string_view name) const {
  const auto known = terms().find(name);
  return known != terms().end() ? known->second : nullptr;
}

bool ProjectIndex::has_local_name(std::string_view name) const {
  return overview().names.contains(name) || local_names().titles.contains(name) ||
         local_names().others.contains(name);
}

const StringMap<const Source*>& ProjectIndex::terms() const {
  return terms_.get([&] {
    StringMap<const Source*> terms;
    for (const Source* glossary : sources_of(overview().glossaries)) {
      for (const rst::Definition& definition : glossary->document.definitions) {
        if (definition.kind == rst::Defines::term) {
          terms.emplace(rst::normalize_name(definition.name), glossary);
        }
      }
    }
    return terms;
  });
}

const ProjectIndex::Contents& ProjectIndex::contents() const {
  return contents_.get([&] {
    Contents contents;
    std::vector<const Source*> holders = sources_of(overview().toctrees);
    if (const Source* toc = external_toc()) {
      holders.push_back(toc);
    }
    for (const Source* holder : holders) {
      for (const auto& [directory, place] : holder->document.generated_directories) {
        contents.stub_directories.push_back(
            {project_.path_from(holder->path(), directory), {Reason::extension, place}});
      }
      for (const rst::DocumentLink& entry : holder->document.links) {
        if (entry.lookup == rst::Lookup::toctree_entry) {
          contents.listed.insert(project_.stem_from(holder->path(), entry.target));
        } else if (entry.lookup == rst::Lookup::toctree_glob) {
          contents.glob_examples.push_back(
              example_of_glob(project_.path_from(holder->path(), entry.target)));
          for (const std::string_view stem :
               project_.stems_matching(holder->path(), entry.target)) {
            contents.listed.emplace(stem);
          }
        }
      }
    }
    return contents;
  });
}

std::optional<Doubt> ProjectIndex::generates(const std::string& path) const {
  if (auto doubt = project_.generates(path); doubt || !config().reads_docstrings) {
    return doubt;
  }
  for (const auto& [directory, autosummary] : contents().stub_directories) {
    // A stub is named after a Python object, which tells it from the documents beside it.
    if (parent_of(path) == directory &&
        (contains(without_extension(file_name_of(path)), '.') || !run_.tree().exists(directory))) {
      return autosummary;
    }
  }
  return std::nullopt;
}

const std::optional<Doubt>& ProjectIndex::unseen_text() const {
  return unseen_text_.get([&]() -> std::optional<Doubt> {
    const bool may_lack_files = project_.may_generate() || run_.settings().generated ||
                                config().writes_files || !config().written_names.empty() ||
                                !config().written_suffixes.empty() ||
                                run_.tree().is_file(join_path(project_.top(), ".gitmodules"));
    if (overview().unreadable || !may_lack_files) {
      return overview().unreadable;
    }
    const auto unwritten = [&](const std::string& path) {
      return run_.tree().exists(path)
                 ? std::nullopt
                 : either(project_.generates(path), doubt_of_absence(run_, path),
                          config().may_write(path));
    };
    for (const std::string& path : std::views::keys(overview().includes)) {
      if (auto doubt = unwritten(path)) {
        return doubt;
      }
    }
    for (const std::string& path : contents().glob_examples) {
      if (auto doubt = unwritten(path)) {
        return doubt;
      }
    }
    for (const std::string& stem : contents().listed) {
      if (auto doubt =
              project_.document_at(stem).empty() ? unwritten(stem + ".rst") : std::nullopt) {
        return doubt;
      }
    }
    return std::nullopt;
  });
}

bool ProjectIndex::are_built_together(const std::string& one, const std::string& other) const {
  return root_of(one) == root_of(other) && !project_.is_in_inner_project(one) &&
         !project_.is_in_inner_project(other) &&
         (config().excluded.is_exact() ||
          (!project_.is_excluded(one) && !project_.is_excluded(other) &&
           !config().excluded.partial()));
}

std::string ProjectIndex::root_of(const std::string& path) const {
  if (config().lacks_conf_py && is_within(path, project_.root())) {
    const std::string relative = relative_path(path, project_.root());
    std::string part = join_path(project_.root(), relative.substr(0, relative.find('/')));
    if (!project_.document_at(part + "/index").empty() && !is_in_toctree(part + "/index")) {
      return part;
    }
  }
  return project_.root();
}

} // namespace doclint::sphinx
