#pragma once

#include "comment_file.h"
#include "sighting.h"

#include "doclint/base/lazy.h"
#include "doclint/core/renderer.h"
#include "doclint/symbols/cpp/file_set.h"

namespace doclint::doxygen {

/// Finds where the links of one Doxygen output were written. It reads nothing until it is asked,
/// and then first the files that the output names. Any thread may use it.
class CommentFinder {
public:
  /// It searches the `--source` directories or, without those, the inputs of `maker`.
  /// `maker` has the settings that made the output, and is null if they are not known.
  CommentFinder(const Context& run, const Projects& projects, const Project* maker);

  /// One link if it is sure, several if it is not, and none if no comment would give this output.
  std::vector<const CommentLink*> find(const Sighting& sighting) const;
  /// The same, but only in the files of its places, if it has any.
  std::vector<const CommentLink*> find_nearby(const Sighting& sighting) const;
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
  const CommentFile* file_at(const SourceLine& place) const;
  const CommentFile& file(const std::string& path) const;
  const Everything& everything() const;
  std::vector<const CommentLink*> choose(const Sighting& sighting, const LinkPools& pools,
                                         const StringSet& lenders) const;
  std::vector<const CommentLink*> best_of(const Sighting& sighting,
                                          std::vector<const CommentLink*> links,
                                          double least_likeness) const;
  int closeness(const Sighting& sighting, const CommentLink& link) const;

  const Context& run_;
  const Projects& projects_;
  const Project* maker_;
  Lazy<Sources> sources_;
  Lazy<Everything> everything_;
  mutable OnceMap<std::unique_ptr<CommentFile>> files_;
  mutable OnceMap<const CommentFile*> files_by_place_;
};

/// Of what a CommentFinder found: the one place, or help that lists the candidates.
Origin origin_of(const Context& run, std::span<const CommentLink* const> written);

} // namespace doclint::doxygen
