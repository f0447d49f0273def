#include "doclint/fs/git_ignores.h"

#include "doclint/base/lazy.h"
#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/ignore_rules.h"
#include "git_index.h"
#include "git_settings.h"

#include <algorithm>

namespace doclint {

struct GitIgnores::Repository {
  Repository(const FileTree& tree, const std::string& top)
      : settings(read_git_settings(tree, top)),
        own_rules(
            tree.files().try_read_text(settings.excludes_file).value_or("") + '\n' +
            tree.files().try_read_text(settings.common_directory + "/info/exclude").value_or("")),
        prefix(top == "/" ? 1 : top.size() + 1) {}

  bool tracks(const Entry& entry) const {
    const std::vector<IndexEntry>& index =
        tracked.get([&] { return index_entries(entry.files(), settings); });
    std::string path = entry.path().substr(prefix);
    if (std::ranges::binary_search(index, path, {}, &IndexEntry::path)) {
      return true;
    }
    const auto below = std::ranges::lower_bound(index, path += '/', {}, &IndexEntry::path);
    return below != index.end() && below->path.starts_with(path);
  }

  GitSettings settings;
  IgnoreRules own_rules; ///< `core.excludesFile`, then `info/exclude`, which outranks it
  std::size_t prefix;    ///< bytes of a path that lead to the top
  Lazy<std::vector<IndexEntry>> tracked;
};

/// What holds for a directory whatever the start.
struct GitIgnores::Directory {
  std::size_t prefix = 0;
  std::optional<IgnoreRules> rules;
  const Directory* outer_rules = nullptr; ///< the next one up in the same checkout that has rules
  std::unique_ptr<Repository> owned_repository;
  const Repository* repository = nullptr;
};

/// A directory as seen from a start.
struct GitIgnores::Scope {
  Scope(const Directory& own, std::size_t least, std::optional<IgnoreLine> line = {})
      : directory(own), least_prefix(least), covered_by(std::move(line)) {}

  const Directory& directory;
  std::size_t least_prefix; ///< rules that stand higher up do not count
  std::optional<IgnoreLine> covered_by;
  Lazy<std::vector<const Entry*>> kept;
};

GitIgnores::GitIgnores(const FileTree& tree) : tree_(tree) {}
GitIgnores::~GitIgnores() = default;

const GitIgnores::Directory& GitIgnores::directory(const Entry& entry) const {
  const std::string path = entry.path();
  return *directories_.get(path, [&] {
    auto made = std::make_unique<Directory>();
    made->prefix = path == "/" ? 1 : path.size() + 1;
    // Git does not follow a .gitignore that is a symlink.
    if (const Entry* file = entry.child(".gitignore"); file != nullptr && !file->is_symlink()) {
      made->rules.emplace(entry.files().try_read_text(file->path()).value_or(""));
    }
    if (entry.child(".git") != nullptr) {
      made->owned_repository = std::make_unique<Repository>(tree_, path);
      made->repository = made->owned_repository.get();
    } else if (entry.parent() != nullptr) {
      const Directory& outer = directory(*entry.parent());
      made->outer_rules = outer.rules ? &outer : outer.outer_rules;
      made->repository = outer.repository;
    }
    return made;
  });
}

std::optional<IgnoreLine> GitIgnores::matches(const Scope& scope, std::string_view path,
                                              bool is_directory, Rules rules) {
  for (const Directory* level = &scope.directory;
       level != nullptr && level->prefix >= scope.least_prefix; level = level->outer_rules) {
    const auto found = level->rules
                           ? level->rules->matches(path.substr(level->prefix), is_directory)
                           : std::vector<IgnoreRules::Match>();
    if (!found.empty() && found.back().ignores) {
      return IgnoreLine{std::string(path.substr(0, level->prefix)) + ".gitignore",
                        static_cast<std::uint32_t>(level->rules->offset_of(found.back().pattern))};
    }
    if (!found.empty()) {
      return std::nullopt;
    }
  }
  const Repository* repository = scope.directory.repository;
  const bool is_own =
      rules == Rules::all && repository != nullptr && repository->prefix >= scope.least_prefix &&
      repository->own_rules.verdict(path.substr(repository->prefix), is_directory).value_or(false);
  return is_own ? std::optional(IgnoreLine{}) : std::nullopt;
}

const GitIgnores::Scope& GitIgnores::scope(const Entry& entry, const Entry& start,
                                           Rules rules) const {
  const std::string path = entry.path();
  // `start` is a prefix of the path, so its length names it.
  const std::string key =
      path + '\0' + static_cast<char>(rules) + std::to_string(start.path().size());
  return *scopes_.get(key, [&] {
    const Directory& own = directory(entry);
    if (&entry != &start && entry.parent() != nullptr) {
      const Scope& outer = scope(*entry.parent(), start, rules);
      std::optional<IgnoreLine> line =
          outer.covered_by ? outer.covered_by : matches(outer, path, true, rules);
      // A submodule is tracked as a whole, and has rules of its own.
      if (line && own.owned_repository && is_tracked(entry)) {
        line.reset();
      }
      return std::make_unique<Scope>(own, outer.least_prefix, std::move(line));
    }
    const bool has_rules_above =
        own.repository != nullptr && !own.owned_repository &&
        !scope(entry, *tree_.find(path.substr(0, own.repository->prefix)), rules).covered_by;
    return std::make_unique<Scope>(own, has_rules_above ? 0 : own.prefix);
  });
}

bool GitIgnores::ignores(const Scope& around, const Entry& entry, std::string_view path) const {
  const bool is_directory = entry.is_directory() && !entry.is_symlink();
  return (around.covered_by || matches(around, path, is_directory, Rules::all)) &&
         !is_tracked(entry);
}

bool GitIgnores::ignores(const Entry& entry, const Entry& start) const {
  return &entry != &start &&
         ignores(scope(*entry.parent(), start, Rules::all), entry, entry.path());
}

std::span<const Entry* const> GitIgnores::kept_in(const Entry& directory,
                                                  const Entry& start) const {
  const Scope& inside = scope(directory, start, Rules::all);
  return inside.kept.get([&] {
    std::vector<const Entry*> kept;
    std::string path = directory.path() + '/';
    for (const Entry& child : directory.children()) {
      path.replace(inside.directory.prefix, npos, child.name());
      if (child.name() != ".git" && !ignores(inside, child, path)) {
        kept.push_back(&child);
      }
    }
    return kept;
  });
}

bool GitIgnores::ignores_whole(const Entry& entry, const Entry& start) const {
  const Scope& inside = scope(entry, start, Rules::all);
  // No rule spells this name, so only one such as `*` or `build/*` matches it.
  const std::string any_file = join_path(entry.path(), "\x01");
  return inside.covered_by ||
         (!inside.directory.owned_repository && matches(inside, any_file, false, Rules::all));
}

std::optional<IgnoreLine> GitIgnores::line_covering(std::string_view path,
                                                    const Entry& start) const {
  const std::string start_path = start.path();
  if (!is_within(parent_of(path), start_path)) {
    return std::nullopt;
  }
  std::string_view existing = parent_of(path);
  while (!tree_.is_directory(existing)) {
    existing = parent_of(existing);
  }
  const Scope& around = scope(*tree_.find(existing), start, Rules::shared);
  for (std::size_t end = existing.size(); end != npos && !around.covered_by;) {
    end = path.find('/', end + 1);
    if (auto line = matches(around, path.substr(0, end), end != npos, Rules::shared)) {
      return line;
    }
  }
  return around.covered_by;
}

bool GitIgnores::is_tracked(const Entry& entry) const {
  const Repository* repository =
      entry.parent() != nullptr ? directory(*entry.parent()).repository : nullptr;
  return repository != nullptr && repository->tracks(entry);
}

} // namespace doclint
