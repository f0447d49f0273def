#pragma once

#include "doclint/core/context.h"
#include "doclint/syntax/rst/reader.h"
#include "project.h"

namespace doclint::sphinx {

/// Nothing if the file cannot be read.
std::optional<rst::Skim> skim_file(const FileSystem& files, const std::string& path,
                                   rst::SkimDepth depth);

/// What files other than a project's documents define.
struct OutsideNames {
  StringMap<std::string> labels;       ///< each with its file
  StringSet local_names;               ///< titles, targets and substitutions
  StringMap<std::string> object_types; ///< each with the first file that has one
  std::optional<Doubt> glossary;
  bool has_python_modules = false;
  LazyNameIndex near_labels;

  void add(const rst::Skim& skim, const std::string& path);
};

/// The names in docstrings and doc comments. The projects of one checkout share a walk over it.
class CodeNames {
public:
  explicit CodeNames(const Context& run) : run_(run) {}

  const OutsideNames& around(const Project& project) const;
  /// A keyword such as `struct` joined to a name that follows it in the C and C++ code, in lower
  /// case and without underscores.
  const StringSet& compounds_around(const Project& project) const;

private:
  const Context& run_;
  mutable OnceMap<OutsideNames> names_;
  mutable OnceMap<StringSet> compounds_;
};

} // namespace doclint::sphinx
