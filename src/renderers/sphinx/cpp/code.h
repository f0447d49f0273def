#pragma once

#include "../project_index.h"
#include "doclint/symbols/cpp/file_set.h"
#include "doclint/symbols/cpp/index.h"

namespace doclint::sphinx {

/// What the comments of a Doxygen project add to its code.
struct CodeComments {
  StringMap<std::string> groups; ///< each with the file that defines it
  StringMap<std::string> pages;
  /// The files that put something into each group.
  StringMap<std::vector<std::string>> group_files;
  StringMap<Doubt> entities; ///< the words behind `\fn`, `\class`, `\relates` and their kin
  StringSet hiding_files;    ///< those with a `\cond` or `\internal`
  doxygen::FileSet files;
  LazyNameIndex near_groups;
  LazyNameIndex near_pages;
};

/// One Doxygen project, as Breathe would find it in the XML. Each part is read on first use.
class Code {
public:
  Code(const Context& run, const doxygen::Project& project) : run_(run), project_(project) {}

  const doxygen::Setup& setup() const { return project_.setup; }
  const cpp::Index& index() const { return run_.shared<cpp::Indexes>().of(project_); }
  const CodeComments& comments() const;
  /// Set if Doxygen may see a name that the index lacks: in a comment's `\fn`, or in an input that
  /// the build makes or filters. `scope` is the one that lacks it; null if none was found.
  std::optional<Doubt> unseen(std::string_view name, const cpp::Symbol* scope) const;
  /// Set if a path of `INPUT` is missing or empty, or if a program filters an input.
  const std::optional<Doubt>& unread_input() const;
  /// Set if it is not known whether Doxygen expands the macros that open namespaces.
  std::optional<Doubt> unknown_scopes() const { return setup().doubt_about("MACRO_EXPANSION"); }
  /// How many names the fullest of the outermost namespaces holds.
  std::size_t largest_namespace() const;
  /// Whether a global name starts with this `prefix_`, as those of a C library do.
  bool has_global_prefix(std::string_view prefix) const;

private:
  std::optional<Doubt> filter_of(const std::string& path) const;

  const Context& run_;
  const doxygen::Project& project_;
  Lazy<CodeComments> comments_;
  Lazy<StringSet> prefixes_;
  Lazy<std::size_t> largest_namespace_;
  Lazy<std::optional<Doubt>> other_language_;
  Lazy<std::optional<Doubt>> unread_input_;
};
using Codes = std::vector<const Code*>;

/// The Doxygen projects whose XML one Sphinx project reads.
class BreatheProjects {
public:
  explicit BreatheProjects(const ProjectIndex& index);

  /// Empty if Breathe is not in use.
  const Codes& all() const { return all_; }
  /// Those that a directive may mean, by its `:project:` or by the default. All of them, where
  /// conf.py does not tell.
  const Codes& of(const rst::Record& directive) const;

private:
  const Code* code_of(const Context& run, const doxygen::Project& project);

  std::map<const doxygen::Project*, Code> codes_;
  Codes all_;
  StringMap<Codes> by_name_;
  std::string default_name_;
};

/// The names in all headers under a directory, be they Doxygen's inputs or not.
class AllHeaders {
public:
  explicit AllHeaders(const Context& run) : run_(run) {}
  const cpp::Index& under(const std::string& top) const;

private:
  const Context& run_;
  mutable OnceMap<std::unique_ptr<const cpp::Index>> indexes_;
};

/// `written` with the last word `wrong` before any parameters replaced; empty if `right` is.
std::string with_part_replaced(std::string_view written, std::string_view wrong,
                               std::string_view right);

} // namespace doclint::sphinx
