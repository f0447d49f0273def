#pragma once

#include "project_index.h"

namespace doclint::sphinx {

/// Finds the Sphinx projects that files belong to. Any thread may use it.
class ProjectFinder {
public:
  explicit ProjectFinder(const Context& run) : run_(run) {}

  /// That of the nearest `conf.py` or Jupyter Book at or above the directory, or of the directory
  /// that `renderer` gives to Sphinx; else null.
  const ProjectIndex* configured(const Entry& directory);
  /// The same, or failing that the project of the highest toctree.
  const ProjectIndex* holding(const Entry& directory);
  /// The projects in the nearest documentation directories, which may include a file of this
  /// directory or show its comments.
  const std::vector<const ProjectIndex*>& beside(const Entry& directory);

private:
  std::unique_ptr<ProjectIndex> make_index(const Entry& root, Config config) const;
  const NamedRenderer* named_for(const Entry& directory) const;
  const ProjectIndex* book_in(const Entry& directory);
  const ProjectIndex* configured_in(const Entry& directory);
  /// The document that holds it.
  const Entry* highest_toctree(const Entry& directory);
  void collect(const Entry& directory, int depth, std::vector<const ProjectIndex*>& found);

  const Context& run_;
  OnceMap<std::unique_ptr<ProjectIndex>> with_config_;
  OnceMap<std::unique_ptr<ProjectIndex>> without_config_;
  NearestAbove<const ProjectIndex*> configured_;
  OnceMap<const Entry*> highest_toctrees_;
  NearestAbove<std::vector<const ProjectIndex*>> beside_;
};

} // namespace doclint::sphinx
