#include "project_index.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"

#include <ranges>

namespace doclint::sphinx {

ProjectIndex::ProjectIndex(const Context& run, std::string root, Config config)
    : run_(run), project_(run.tree(), std::move(root), std::move(config)) {}

const Inventories& ProjectIndex::inventories() const {
  return inventories_.get([&] { return Inventories(run_.files(), config(), project_.root()); });
}

const Source* ProjectIndex::source(const std::string& path) const {
  const auto read = [&] {
    std::optional<std::string> text = run_.files().try_read_text(path);
    return text ? read_document(run_, path, std::move(*text), &project_) : nullptr;
  };
  return sources_.get(path, read).get();
}

const Source* ProjectIndex::source(const std::string& path, std::string text) const {
  return sources_.get(path, [&] { return read_document(run_, path, std::move(text), &project_); })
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

bool ProjectIndex::has_title_label(std::string_view name) const {
  if (config().title_labels &&
      std::ranges::any_of(holders_of(local_names().titles, name),
                          [&](const Source* holder) { return has_title(holder, name); })) {
    return true;
  }
  const std::size_t colon = name.find(':');
  if (!config().prefixed_title_labels || colon == npos) {
    return false;
  }
  const std::string path = project_.document_named(name.substr(0, colon));
  return !path.empty() && has_title(source(path), name.substr(colon + 1));
}

std::string ProjectIndex::nearest_label(std::string_view name) const {
  Nearest nearest(name);
  // A skim may take a code sample for a label.
  const auto offer_if_real = [&](const std::string& label) {
    if (!label.empty() && (!labels(label).empty() || has_title_label(label))) {
      nearest.offer(label);
    }
  };
  offer_if_real(near_labels_.nearest(name, std::views::keys(overview().names)));
  if (config().title_labels || config().prefixed_title_labels) {
    const std::size_t title = config().title_labels ? 0 : name.find(':') + 1;
    offer_if_real(std::string(name.substr(0, title)) +
                  near_titles_.nearest(name.substr(title), std::views::keys(local_names().titles)));
  }
  const OutsideNames& outside = outside_names();
  if (const std::string label = outside.near_labels.nearest(name, outside.labels); !label.empty()) {
    nearest.offer(label);
  }
  return nearest.best();
}

bool ProjectIndex::has_citation(std::string_view written) const {
  return std::ranges::any_of(
      holders_of(overview().names, rst::normalize_name(written)),
      [&](const Source* holder) { return holder->targets->has_citation(written); });
}

bool ProjectIndex::has_local_name(std::string_view name) const {
  return overview().names.contains(name) || local_names().titles.contains(name) ||
         local_names().others.contains(name);
}

const StringSet& ProjectIndex::terms() const {
  return terms_.get([&] {
    StringSet terms;
    for (const Source* glossary : sources_of(overview().glossaries)) {
      for (const rst::Definition& definition : glossary->document.definitions) {
        if (definition.kind == rst::Defines::term) {
          terms.insert(rst::normalize_name(definition.name));
        }
      }
    }
    return terms;
  });
}

const ProjectIndex::Contents& ProjectIndex::contents() const {
  return contents_.get([&] {
    Contents contents;
    for (const Source* holder : sources_of(overview().toctrees)) {
      for (const std::string& directory : holder->document.generated_directories) {
        contents.generated_directories.push_back(project_.path_from(holder->path(), directory));
      }
      for (const rst::Reference& entry : holder->document.references) {
        if (entry.lookup == rst::Lookup::toctree_entry) {
          contents.listed.insert(project_.stem_from(holder->path(), entry.link.target));
        } else if (entry.lookup == rst::Lookup::toctree_glob) {
          for (const std::string_view stem :
               project_.stems_matching(holder->path(), entry.link.target)) {
            contents.listed.emplace(stem);
          }
        }
      }
    }
    return contents;
  });
}

bool ProjectIndex::is_generated(const std::string& path) const {
  const auto holds_stub = [&](const std::string& directory) {
    // A stub is named after a Python object, which tells it from the documents beside it.
    return parent_of(path) == directory &&
           (contains(without_extension(file_name_of(path)), '.') || !run_.tree().exists(directory));
  };
  return project_.is_generated(path) ||
         (config().reads_docstrings &&
          std::ranges::any_of(contents().generated_directories, holds_stub));
}

bool ProjectIndex::has_unseen_text() const {
  return has_unseen_text_.get([&] {
    const auto is_unwritten = [&](const std::string& path) {
      return !run_.tree().exists(path) && project_.is_generated(path);
    };
    const auto is_unwritten_document = [&](const std::string& stem) {
      return project_.document_at(stem).empty() && is_unwritten(stem + ".rst");
    };
    return overview().has_unreadable ||
           (project_.may_generate() &&
            (std::ranges::any_of(std::views::keys(overview().includes), is_unwritten) ||
             std::ranges::any_of(contents().listed, is_unwritten_document)));
  });
}

bool ProjectIndex::are_built_together(const std::string& one, const std::string& other) const {
  return root_of(one) == root_of(other) && !project_.is_in_inner_project(one) &&
         !project_.is_in_inner_project(other) &&
         (config().excluded.is_exact() ||
          (!project_.is_excluded(one) && !project_.is_excluded(other) &&
           !config().excluded.is_partial()));
}

std::string ProjectIndex::root_of(const std::string& path) const {
  if (config().directory.empty() && is_within(path, project_.root())) {
    const std::string relative = relative_path(path, project_.root());
    std::string part = join_path(project_.root(), relative.substr(0, relative.find('/')));
    if (!project_.document_at(part + "/index").empty() && !is_in_toctree(part + "/index")) {
      return part;
    }
  }
  return project_.root();
}

} // namespace doclint::sphinx
