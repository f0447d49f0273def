#include "project_finder.h"

#include "doclint/fs/file_system.h"
#include "doclint/syntax/python/settings.h"
#include "external_toc.h"

#include <fmt/format.h>

namespace doclint::sphinx {
namespace {

bool has_front_page(const Entry& directory) {
  return std::ranges::any_of(
      split("index.rst contents.rst index.md index.txt", ' '),
      [&](std::string_view name) { return directory.child(name) != nullptr; });
}

bool is_rst_document(const Entry& file) {
  return file.is_file() && format_of(file.name()) == Format::rst;
}

/// `sphinx-build -c` lets `conf.py` stand above the documents.
const Entry* source_root(const Entry& directory) {
  const auto is_page = [](const Entry& file) {
    return is_rst_document(file) && !starts_ignoring_case(file.name(), "readme");
  };
  if (!has_front_page(directory) && std::ranges::none_of(directory.children(), is_page)) {
    for (const Entry& child : directory.children()) {
      if ((is_one_of(child.name(), "content rst source src") || is_docs_directory(child.name())) &&
          has_front_page(child)) {
        return &child;
      }
    }
  }
  return &directory;
}

bool holds_toctree(const Context& run, const Entry& file) {
  const std::string text =
      is_rst_document(file) ? file.files().try_read_text(file.path()).value_or("") : "";
  if (!contains(text, "toctree")) {
    return false;
  }
  // A README may show one in a code sample.
  return read_document(run, file.path(), text, nullptr)->document.has_toctree;
}

} // namespace

std::unique_ptr<ProjectIndex> ProjectFinder::make_index(const Entry& root, Config config) const {
  run_.describe(fmt::format("Sphinx project: {} ({})", run_.shown(root.path()),
                            config.path.empty() ? "no conf.py" : run_.shown(config.path)));
  return std::make_unique<ProjectIndex>(run_, root.path(), std::move(config));
}

const ProjectIndex* ProjectFinder::book_in(const Entry& directory) {
  if (directory.child("_toc.yml") == nullptr) {
    return nullptr;
  }
  const auto read = [&]() -> std::unique_ptr<ProjectIndex> {
    const std::optional<PythonSettings> settings = jupyter_book_settings(directory);
    return settings ? make_index(directory,
                                 make_config(run_, *settings,
                                             directory.child("_config.yml")->path(), directory))
                    : nullptr;
  };
  return with_config_.get(directory.path(), read).get();
}

const ProjectIndex* ProjectFinder::configured_in(const Entry& directory) {
  const Entry* file = directory.child("conf.py");
  file = file != nullptr ? file : directory.child("conf.py.in");
  if (file == nullptr || !file->is_file()) {
    return book_in(directory);
  }
  const auto read = [&]() -> std::unique_ptr<ProjectIndex> {
    PythonSettings settings{.values = {}, .opened_at = 0, .words = {}, .error = {}};
    try {
      settings = read_python_settings(file->files().read_text(file->path()));
    } catch (const FileError& error) {
      settings.error = error.what();
    }
    if (!is_sphinx_config(settings) && !has_front_page(directory) && !settings.words.empty()) {
      return nullptr;
    }
    if (!settings.error.empty() && run_.may_quote(file->path())) {
      run_.remark(fmt::format("The settings of {} count as unknown: {}.", run_.shown(file->path()),
                              settings.error));
    }
    const Entry& root = *source_root(directory);
    return make_index(root, make_config(run_, settings, file->path(), root));
  };
  return with_config_.get(directory.path(), read).get();
}

const ProjectIndex* ProjectFinder::configured(const Entry& directory) {
  const NamedRenderer* named = named_for(directory);
  if (named != nullptr && named->name != "sphinx") {
    return nullptr;
  }
  const ProjectIndex* index =
      configured_.find(directory, [&](const Entry& own) { return configured_in(own); });
  const Entry* root = named != nullptr ? run_.tree().find(named->directory) : nullptr;
  if (index != nullptr || root == nullptr) {
    return index;
  }
  const auto make = [&] {
    Config config = assumed_config(run_.settings().config_file);
    config.reads_myst = true;
    config.suffixes.emplace_back(".md");
    return make_index(*root, std::move(config));
  };
  return without_config_.get("named " + root->path(), make).get();
}

const NamedRenderer* ProjectFinder::named_for(const Entry& directory) const {
  const Settings& settings = run_.settings();
  return settings.renderers.empty() ? nullptr : settings.renderer_of(directory.path() + "/index");
}

const Entry* ProjectFinder::highest_toctree(const Entry& directory) {
  return highest_toctrees_.get(directory.path(), [&]() -> const Entry* {
    const Entry* outer = directory.parent_in_checkout();
    if (const Entry* higher = outer != nullptr ? highest_toctree(*outer) : nullptr) {
      return higher;
    }
    const Entry* index = directory.child("index.rst");
    const auto has_toctree = [&](const Entry& file) { return holds_toctree(run_, file); };
    if (index != nullptr && has_toctree(*index)) {
      return index;
    }
    const std::span<const Entry> files = directory.children();
    const auto other = std::ranges::find_if(files, has_toctree);
    return other != files.end() ? &*other : nullptr;
  });
}

const ProjectIndex* ProjectFinder::holding(const Entry& directory) {
  if (const ProjectIndex* index = configured(directory)) {
    return index;
  }
  const Entry* toctree = named_for(directory) == nullptr ? highest_toctree(directory) : nullptr;
  if (toctree == nullptr) {
    return nullptr;
  }
  const Entry* root = toctree->parent();
  const auto make = [&] { return make_index(*root, assumed_config(toctree->path())); };
  return without_config_.get(root->path(), make).get();
}

void ProjectFinder::collect(const Entry& directory, int depth,
                            std::vector<const ProjectIndex*>& found) {
  constexpr int deepest = 2; // as in doc/sphinx/source
  const ProjectIndex* index = configured_in(directory);
  if (index == nullptr && directory.child("index.rst") != nullptr) {
    index = holding(directory);
  }
  if (index != nullptr) {
    found.push_back(index);
    return;
  }
  for (const Entry& child : directory.children()) {
    if (depth < deepest && child.is_directory() && !child.is_symlink()) {
      collect(child, depth + 1, found);
    }
  }
}

const std::vector<const ProjectIndex*>& ProjectFinder::beside(const Entry& directory) {
  return beside_.find(directory, [&](const Entry& own) {
    std::vector<const ProjectIndex*> found;
    for (const Entry& child : own.children()) {
      if (child.is_directory() && is_docs_directory(child.name())) {
        collect(child, 0, found);
      }
    }
    return found;
  });
}

} // namespace doclint::sphinx
