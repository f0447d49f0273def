#pragma once

#include "config.h"
#include "doclint/base/lazy.h"
#include "doclint/base/name_index.h"
#include "doclint/fs/file_tree.h"
#include "doclint/fs/projects.h"

#include <memory>

namespace doclint::sphinx {

/// A file that a toctree's pattern would match, to ask whether the build may write such files.
inline std::string example_of_glob(std::string_view pattern) {
  return replace_all(pattern, "*", "x.x") + ".rst";
}

/// Sphinx's shell-style patterns: `*` and `?` stop at a `/`, and `**` does not.
class Globs {
public:
  explicit Globs(const std::vector<std::string>& patterns);
  ~Globs();

  bool matches(std::string_view path) const;

private:
  struct Compiled;
  std::unique_ptr<Compiled> compiled_;
};

/// Which files are the documents of one Sphinx project. Any thread may use it.
/// A document's "stem" is its absolute path without the suffix.
class Project {
public:
  Project(const FileTree& tree, std::string root, Config config);

  const FileTree& tree() const { return tree_; }
  const std::string& root() const { return root_; }
  const Config& config() const { return config_; }
  /// The directory that holds the project and the code that it documents.
  const std::string& top() const { return top_; }

  /// Empty if the file has none of the project's suffixes.
  std::string_view stem_of(std::string_view path) const;
  /// Whether `conf.py` leaves the file out, or may do so.
  bool is_excluded(std::string_view path) const;
  bool is_document(std::string_view path) const;
  /// The document's path; empty if there is none.
  std::string document_at(std::string_view stem) const;
  /// The same for a name such as "api/index", in any letter case.
  std::string document_named(std::string_view name) const;
  /// Whether the name of any document ends in this part.
  bool has_document_called(std::string_view last_part) const;
  /// Whether a `conf.py` of its own stands between a document and the root.
  bool is_in_inner_project(std::string_view path) const;
  /// Sorted paths.
  const std::vector<std::string>& documents() const;

  /// Where a path written in the document at `from` leads: `/` is the source root. With
  /// no `conf.py`, it is any directory above the document that has the file.
  std::string path_from(std::string_view from, std::string_view written) const;
  /// Whether the path exists, as it is or with a document's suffix.
  bool is_file_or_stem(const std::string& path) const;
  /// `path_from` for the entry of a toctree, which may have a suffix.
  std::string stem_from(std::string_view from, std::string_view written) const;
  /// The other documents that a pattern in a toctree of `from` matches.
  std::vector<std::string_view> stems_matching(std::string_view from,
                                               std::string_view pattern) const;
  /// How the document at `from` could name the one that `stem` is probably meant for; else empty.
  Suggestion nearest_document(std::string_view stem, std::string_view from, bool absolute) const;
  /// Set if the build may write this missing file: it lies in an extension's output directory, or
  /// a `.gitignore` covers it.
  std::optional<Doubt> generates(const std::string& path) const;
  /// False if `generates` gives nothing for every path.
  bool may_generate() const;
  /// Set if `nitpick_ignore` covers a link with this role.
  std::optional<Doubt> ignores(std::string_view role, std::string_view name) const;

private:
  struct Names {
    NameIndex all;
    StringMap<std::vector<std::string>> by_last_part;
    StringMap<std::string> by_lower_case;
  };
  const Names& names() const;
  void collect(const Entry& directory, const std::string& path, int links_followed,
               std::vector<std::string>& found) const;

  const FileTree& tree_;
  std::string root_;
  Config config_;
  std::string top_;
  Globs excluded_;
  Globs included_;
  Lazy<std::vector<std::string>> documents_;
  Lazy<Names> names_;
  Lazy<const Entry*> ignore_start_;
};

} // namespace doclint::sphinx
