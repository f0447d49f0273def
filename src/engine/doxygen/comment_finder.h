#pragma once

#include "sighting.h"
#include "written_links.h"

#include "doclint/resolve/doxygen/file_set.h"
#include "doclint/text/lazy.h"

namespace doclint::doxygen {

/// Finds where the links of one Doxygen output were written. It reads nothing until it is asked,
/// and then first the files that the output names. Any thread may use it.
class CommentFinder {
public:
  /// It searches the `--source` directories or, without those, the inputs of `maker`.
  /// `maker` has the settings that made the output, and is null if they are not known.
  CommentFinder(const Run& run, const Projects& projects, const Project* maker);

  /// One link if it is sure, several if it is not, and none if no comment would give this output.
  std::vector<const WrittenLink*> find(const Sighting& sighting) const;
  /// The same, but only in the files of its places, if it has any.
  std::vector<const WrittenLink*> find_nearby(const Sighting& sighting) const;
  /// Whether the sources hold the file that its comment should be in.
  bool can_read(const Sighting& sighting) const;

private:
  struct Sources {
    std::vector<std::string> paths;
    FileSet files;
  };
  struct Everything {
    LinkPools pools;
    StringSet lenders;
  };

  const Sources& sources() const;
  /// Null if no source, or more than one, fits the path.
  const WrittenLinks* file_at(const SourceLine& place) const;
  const WrittenLinks& file(const std::string& path) const;
  const Everything& everything() const;
  std::vector<const WrittenLink*> choose(const Sighting& sighting, const LinkPools& pools,
                                         const StringSet& lenders) const;
  std::vector<const WrittenLink*> best_of(const Sighting& sighting,
                                          std::vector<const WrittenLink*> links,
                                          double least_likeness) const;
  int closeness(const Sighting& sighting, const WrittenLink& link) const;

  const Run& run_;
  const Projects& projects_;
  const Project* maker_;
  Lazy<Sources> sources_;
  Lazy<Everything> everything_;
  mutable OnceMap<std::unique_ptr<WrittenLinks>> files_;
  mutable OnceMap<const WrittenLinks*> files_by_place_;
};

/// Gives a finding what a CommentFinder found: its origin, or the candidates as its help.
void set_origin(const Run& run, Finding& finding, std::span<const WrittenLink* const> written);

} // namespace doclint::doxygen
