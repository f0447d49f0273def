#include "project.h"

#include "doclint/base/paths.h"
#include "doclint/base/unicode.h"
#include "doclint/fs/git_ignores.h"

namespace doclint::sphinx {
namespace {

constexpr int most_linked_directories = 3;

/// Sphinx skips `_sources`. It would read hidden directories and installed packages, but those hold
/// other people's files.
bool holds_no_documents(const Entry& directory) {
  return directory.name() == "_sources" || directory.name().starts_with('.') ||
         is_one_of(directory.name(), "node_modules site-packages");
}

std::string top_around(const FileTree& tree, const std::string& root) {
  if (std::string checkout = tree.git_root(root); !checkout.empty()) {
    return checkout;
  }
  constexpr int deepest_root = 3; // as in doc/sphinx/source
  std::string_view top = root;
  std::string_view directory = root;
  for (int level = 0; level < deepest_root; ++level, directory = parent_of(directory)) {
    top = is_docs_directory(file_name_of(directory)) ? parent_of(directory) : top;
  }
  return std::string(top);
}

} // namespace

Project::Project(const FileTree& tree, std::string root, Config config)
    : tree_(tree), root_(std::move(root)), config_(std::move(config)),
      top_(top_around(tree, root_)), excluded_(config_.excluded.items),
      included_(config_.included.items) {}

std::string_view Project::stem_of(std::string_view path) const {
  for (const std::string& suffix : config_.suffixes) {
    if (path.ends_with(suffix)) {
      return path.substr(0, path.size() - suffix.size());
    }
  }
  return {};
}

bool Project::is_excluded(std::string_view path) const {
  const std::string relative = relative_path(path, root_);
  for (std::string_view part = relative; !part.empty(); part = parent_of(part)) {
    if (excluded_.matches(part)) {
      return true;
    }
  }
  return !included_.matches(relative);
}

bool Project::is_document(std::string_view path) const {
  if (!is_within(path, root_) || stem_of(path).empty() || !tree_.is_file(path) ||
      (config_.excluded.certainty != Certainty::at_most && is_excluded(path))) {
    return false;
  }
  const Entry* root = tree_.find(root_);
  const Entry* directory = tree_.find(parent_of(path));
  while (directory != root && !holds_no_documents(*directory)) {
    directory = directory->parent();
  }
  return directory == root;
}

std::string Project::document_at(std::string_view stem) const {
  for (const std::string& suffix : config_.suffixes) {
    if (std::string path = std::string(stem) + suffix; is_document(path)) {
      return path;
    }
  }
  return {};
}

void Project::collect(const Entry& directory, const std::string& path, int links_followed,
                      std::vector<std::string>& found) const {
  const bool may_exclude = config_.excluded.certainty != Certainty::at_most;
  for (const Entry& child : directory.children()) {
    if (!child.is_directory() && (!child.is_file() || stem_of(child.name()).empty())) {
      continue;
    }
    std::string child_path = (path == "/" ? path : path + "/") + child.name();
    const auto relative = std::string_view(child_path).substr(root_ == "/" ? 1 : root_.size() + 1);
    if (may_exclude && excluded_.matches(relative)) {
      continue;
    }
    if (child.is_file()) {
      if (included_.matches(relative)) {
        found.push_back(std::move(child_path));
      }
    } else if (!holds_no_documents(child) &&
               (!child.is_symlink() ||
                (links_followed < most_linked_directories &&
                 !is_within(tree_.real_path(path), tree_.real_path(child_path))))) {
      collect(child, child_path, links_followed + (child.is_symlink() ? 1 : 0), found);
    }
  }
}

const std::vector<std::string>& Project::documents() const {
  return documents_.get([&] {
    std::vector<std::string> found;
    collect(*tree_.find(root_), root_, 0, found);
    if (!std::ranges::is_sorted(found)) {
      std::ranges::sort(found);
    }
    return found;
  });
}

std::string Project::path_from(std::string_view from, std::string_view written) const {
  if (!written.starts_with('/')) {
    return join_path(parent_of(from), written);
  }
  const std::string relative = "." + std::string(written);
  std::string path = join_path(root_, relative);
  if (!config_.lacks_conf_py || is_file_or_stem(path)) {
    return path;
  }
  for (const Entry* above = tree_.find(parent_of(from)); above != nullptr;
       above = above->parent_in_checkout()) {
    if (std::string other = join_path(above->path(), relative); is_file_or_stem(other)) {
      return other;
    }
  }
  return path;
}

bool Project::is_file_or_stem(const std::string& path) const {
  return tree_.exists(path) || tree_.is_file(path + ".rst") || tree_.is_file(path + ".md");
}

std::string Project::stem_from(std::string_view from, std::string_view written) const {
  const std::string_view stem = stem_of(written);
  // Sphinx joins the names of documents like URLs, so `..` stops at the root.
  const std::string start = "/" + relative_path(parent_of(from), root_);
  const std::string name = join_path(start, stem.empty() ? written : stem);
  return join_path(root_, "." + name);
}

std::vector<std::string_view> Project::stems_matching(std::string_view from,
                                                      std::string_view pattern) const {
  // The project's own path may hold the characters of a pattern.
  const std::string_view fixed =
      pattern.substr(0, pattern.rfind('/', pattern.find_first_of("*?[")) + 1);
  std::string start = path_from(from, fixed.empty() ? "." : fixed);
  start += start == "/" ? "" : "/";
  const Globs globs({std::string(pattern.substr(fixed.size()))});
  std::vector<std::string_view> stems;
  for (auto path = std::ranges::lower_bound(documents(), start);
       path != documents().end() && path->starts_with(start); ++path) {
    if (*path != from && globs.matches(stem_of(*path).substr(start.size()))) {
      stems.push_back(stem_of(*path));
    }
  }
  return stems;
}

bool Project::is_in_inner_project(std::string_view path) const {
  return is_within(parent_of(tree_.directory_holding("conf.py", parent_of(path))), root_);
}

const Project::Names& Project::names() const {
  return names_.get([&] {
    std::vector<std::string> all;
    StringMap<std::vector<std::string>> by_last_part;
    StringMap<std::string> by_lower_case;
    for (const std::string& path : documents()) {
      all.push_back(relative_path(stem_of(path), root_));
      by_last_part[std::string(file_name_of(all.back()))].push_back(all.back());
      by_lower_case.emplace(unicode_lower(all.back()), path);
    }
    return Names{NameIndex(std::move(all)), std::move(by_last_part), std::move(by_lower_case)};
  });
}

std::string Project::document_named(std::string_view name) const {
  const auto known = names().by_lower_case.find(unicode_lower(name));
  return known == names().by_lower_case.end() ? "" : known->second;
}

bool Project::has_document_called(std::string_view last_part) const {
  return names().by_last_part.contains(last_part);
}

Suggestion Project::nearest_document(std::string_view stem, std::string_view from,
                                     bool absolute) const {
  const Names& names = this->names();
  const std::string wanted = relative_path(stem, root_);
  const auto moved = names.by_last_part.find(file_name_of(wanted));
  const bool has_moved =
      moved != names.by_last_part.end() && moved->second.size() == 1 && moved->first != "index";
  Suggestion near = has_moved ? sole(moved->second.front()) : "";
  near.add(names.all.nearest(wanted));
  if (near.empty()) {
    return {};
  }
  return near.spelled(absolute ? "/" + near
                               : relative_path(join_path(root_, near), parent_of(from)));
}

bool Project::may_generate() const {
  const std::string ignoring = tree_.directory_holding(".gitignore", root_);
  return !config_.generated_directories.empty() || (!ignoring.empty() && is_within(ignoring, top_));
}

std::optional<Doubt> Project::generates(const std::string& path) const {
  for (const GeneratedDirectory& directory : config_.generated_directories) {
    if (is_within(path, join_path(root_, directory.path))) {
      return directory.extension;
    }
  }
  // A rule that hides the whole project says nothing about one of its files.
  const Entry* top = tree_.find(top_);
  const Entry* start = ignore_start_.get([&] {
    const Entry* root = tree_.find(root_);
    return tree_.ignores().ignores_whole(*root, *top) ? root : top;
  });
  const std::optional<IgnoreLine> line =
      tree_.ignores().line_covering(path, is_within(path, root_) ? *start : *top);
  return line ? std::optional(Doubt{Reason::build_output, {line->path, line->offset}})
              : std::nullopt;
}

} // namespace doclint::sphinx
