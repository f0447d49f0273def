#include "inputs.h"

#include "doclint/base/paths.h"
#include "doclint/fs/checkout.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/git_ignores.h"
#include "doclint/fs/walk.h"
#include "doclint/syntax/formats/formats.h"
#include "policy.h"
#include "site_roots.h"
#include "skipped_files.h"
#include "test_data.h"

#include <algorithm>
#include <cstring>
#include <map>

namespace doclint {
namespace {

/// A file that cannot be read is an input, so that the run says so.
std::optional<Format> format_to_check(const Entry& file) {
  const std::optional<Format> format = format_of(file.name());
  const auto confirms = format ? format_syntax(*format).confirms : nullptr;
  try {
    return confirms == nullptr || confirms(file.files().read_bytes(file.path(), 4096))
               ? format
               : std::nullopt;
  } catch (const FileError&) {
    return format;
  }
}

/// Lists the directories under `start` on all threads, a level at a time, so that the walk that
/// follows on one thread waits for no system call.
void list_ahead(const Run& run, const Entry& start) {
  const GitIgnores& ignores = run.tree().ignores();
  const auto is_entered = [](const Entry* entry) {
    return entry->is_directory() && !entry->is_symlink();
  };
  for (std::vector<const Entry*> level{&start}; !level.empty();) {
    run.for_each(level.size(), [&](std::size_t at) { ignores.kept_in(*level[at], start); });
    std::vector<const Entry*> next;
    for (const Entry* directory : level) {
      std::ranges::copy_if(ignores.kept_in(*directory, start), std::back_inserter(next),
                           is_entered);
    }
    level = std::move(next);
  }
}

class Gatherer {
public:
  explicit Gatherer(const Run& run) : run_(run) {}

  void add_path(const std::string& path) {
    const Entry* entry = run_.tree().find(path);
    if (entry == nullptr) {
      throw UsageError(run_.shown(path) + " does not exist");
    }
    const Standing standing = run_.checkout().standing_of(path);
    if (!entry->is_directory()) {
      add_named_file(*entry, standing);
      return;
    }
    if (standing != Standing::inside) {
      throw UsageError(run_.shown(path) +
                       " cannot be checked: " + std::string(why_skipped(standing)) + "; name " +
                       run_.tree().real_path(path) + " on the command line");
    }
    list_ahead(run_, *entry);
    if (add_directory(*entry, IgnoredFiles::skip)) {
      return;
    }
    // A build directory often holds a .gitignore that ignores all of it.
    if (!run_.checkout().is_ignored_whole(*entry) || !add_directory(*entry, IgnoredFiles::visit)) {
      const std::string unread = run_.skipped().unread_documentation();
      throw UsageError(run_.shown(path) + " holds no file to check" +
                       (holds_ignored_input(*entry) ? " that git does not ignore" : "") +
                       (unread.empty() ? "" : "; not read: " + unread));
    }
  }

  std::vector<Input> take() { return std::move(inputs_); }

private:
  bool is_excluded(const Entry& entry) const {
    if (run_.settings().exclude.empty() ||
        !run_.policy().top().excludes(entry.path(), entry.is_directory())) {
      return false;
    }
    run_.describe("skipped " + run_.shown(entry.path()) + ": it is excluded");
    return true;
  }

  /// The format of a file that is an input only because a renderer shows its docstrings.
  std::optional<Format> claimed_format(const Entry& file) const {
    const std::optional<Format> format = format_of_input(file.name());
    const auto claims = [&](const std::unique_ptr<Renderer>& renderer) {
      return renderer->claim({&file, *format, nullptr}) != Claim::none;
    };
    return format && !format_of(file.name()) && std::ranges::any_of(run_.renderers(), claims)
               ? format
               : std::nullopt;
  }

  void add_named_file(const Entry& file, Standing standing) {
    if (is_excluded(file)) {
      return;
    }
    if (const auto claimed = standing == Standing::inside ? claimed_format(file) : std::nullopt) {
      inputs_.push_back({&file, *claimed, nullptr});
    } else if (!format_of_input(file.name())) {
      run_.skipped().add(file.path(), "its name has no extension that doclint reads", true);
    } else if (standing != Standing::inside) {
      run_.skipped().add(file.path(), why_skipped(standing), true);
    } else if (!format_of(file.name())) {
      run_.skipped().add(file.path(), "no page shows its docstrings", true);
    } else if (const std::optional<Format> format = format_to_check(file)) {
      inputs_.push_back({&file, *format, nullptr});
    } else {
      run_.skipped().add(file.path(), "its content is not of a kind that doclint reads", true);
    }
  }

  /// Symlinks may form loops, or reach one directory in countless ways, so each directory is
  /// entered through a symlink once at most.
  bool follows(const Entry& symlink) {
    if ((!symlink.is_directory() && !format_of(symlink.name())) || is_excluded(symlink)) {
      return false;
    }
    if (symlink.kind() == EntryKind::broken) {
      run_.skipped().add(symlink.path(), "it is a symlink that leads nowhere");
      return false;
    }
    if (!run_.may_quote(symlink.path())) {
      return false;
    }
    if (!symlink.is_directory()) {
      return true;
    }
    const std::string target = run_.tree().real_path(symlink.path());
    for (const Entry* above = symlink.parent(); above != nullptr; above = above->parent()) {
      if (is_within(run_.tree().real_path(above->path()), target)) {
        return false;
      }
    }
    return entered_.insert(target).second;
  }

  /// Whether it holds a kind of file that doclint checks, be that excluded or not.
  bool add_directory(const Entry& directory, IgnoredFiles ignored) {
    bool has_input = false;
    const auto visit = [&](const Entry& entry) {
      if (entry.is_directory() && !is_excluded(entry)) {
        has_input = true;
        run_.report_unreadable(entry.path(), std::strerror(entry.listing_error()));
      } else if (const auto format = entry.is_directory() ? std::nullopt : format_to_check(entry)) {
        has_input = true;
        // Behind a symlink, the rules of the target's place were not asked.
        if (!is_excluded(entry) && (entered_.empty() || run_.checkout().holds(entry.path()))) {
          inputs_.push_back({&entry, *format, &directory});
        }
      } else if (!entry.is_directory() && !is_excluded(entry)) {
        run_.skipped().add_if_documentation(entry);
        if (const std::optional<Format> claimed = claimed_format(entry);
            claimed && run_.checkout().holds(entry.path())) {
          has_input = true;
          inputs_.push_back({&entry, *claimed, &directory});
        }
      }
    };
    entered_.clear();
    walk(run_.tree(), directory, ignored, visit,
         [&](const Entry& symlink) { return follows(symlink); });
    return has_input;
  }

  bool holds_ignored_input(const Entry& directory) const {
    bool holds_one = false;
    walk(run_.tree(), directory, IgnoredFiles::visit,
         [&](const Entry& file) { holds_one = holds_one || format_of(file.name()); });
    return holds_one;
  }

  const Run& run_;
  std::vector<Input> inputs_;
  StringSet entered_;
};

/// Of the named directories that hold a file, the innermost tells whether it is test data.
std::vector<Input> each_once(const std::vector<Input>& inputs) {
  const auto depth = [](const Input& input) {
    return input.named_directory != nullptr ? input.named_directory->path().size() : 0;
  };
  std::map<std::string, Input> by_path;
  for (const Input& input : inputs) {
    const auto [known, is_new] = by_path.emplace(input.path(), input);
    if (!is_new && depth(input) > depth(known->second)) {
      known->second = input;
    }
  }
  std::vector<Input> unique;
  unique.reserve(by_path.size());
  for (const auto& [path, input] : by_path) {
    unique.push_back(input);
  }
  return unique;
}

/// Only now are the subdirectories' doclint.toml read, since those of test data may be broken.
void apply_nested_excludes(const Run& run, std::vector<Input>& inputs) {
  const Entry* directory = nullptr;
  const Policy* policy = nullptr;
  std::erase_if(inputs, [&](const Input& input) {
    if (directory != input.entry->parent()) {
      directory = input.entry->parent();
      policy = &run.policy().of_directory(*directory);
    }
    return policy != &run.policy().top() && policy->excludes(input.path());
  });
}

} // namespace

std::vector<Input> gather_inputs(const Run& run) {
  const Settings& settings = run.settings();
  Gatherer gatherer(run);
  if (settings.paths.empty()) {
    gatherer.add_path(settings.working_directory);
  }
  for (const std::string& path : settings.paths) {
    gatherer.add_path(path);
  }
  std::vector<Input> inputs =
      settings.paths.size() > 1 ? each_once(gatherer.take()) : gatherer.take();
  pass_over_test_data(run, inputs);
  apply_nested_excludes(run, inputs);
  if (settings.paths.size() > 1) {
    widen_site_roots(run, inputs);
  }
  return inputs;
}

} // namespace doclint
