#pragma once

#include "clues.h"
#include "comment_file.h"

#include "doclint/base/lazy.h"
#include "doclint/core/renderer.h"
#include "doclint/symbols/cpp/file_set.h"
#include "doclint/trace/matching.h"

namespace doclint::doxygen {

/// Finds where the links of one Doxygen output were written. It reads nothing until it is asked,
/// and then first the files that the output names. Any thread may use it.
class CommentFinder {
public:
  /// It searches the `--source` directories or, without those, the inputs of `maker`.
  /// `maker` has the settings that made the output, and is null if they are not known.
  CommentFinder(const Context& run, const Projects& projects, const Project* maker);

  /// One link if it is sure, several if it is not, and none if no comment would give this output.
  trace::SourceLinks find(const trace::BuiltLink& built, const CommentClues& clues) const;
  /// The same, but only in the files that the clues name, if they name any.
  trace::SourceLinks find_nearby(const trace::BuiltLink& built, const CommentClues& clues) const;
  /// Whether the sources hold a file that the comment should be in.
  bool can_read(const CommentClues& clues) const;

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
  trace::SourceLinks choose(const trace::BuiltLink& built, const CommentClues& clues,
                            const LinkPools& pools, const StringSet& lenders) const;
  const Documented& documented(const trace::SourceLink& link) const;
  trace::Candidate weigh(const CommentClues& clues, const trace::SourceLink& link) const;
  std::size_t closeness(const CommentClues& clues, const trace::SourceLink& link) const;

  const Context& run_;
  const Projects& projects_;
  const Project* maker_;
  Lazy<Sources> sources_;
  Lazy<Everything> everything_;
  mutable OnceMap<std::unique_ptr<CommentFile>> files_;
  mutable OnceMap<const CommentFile*> files_by_place_;
};

/// Of what a CommentFinder found: the one place, or help that lists the candidates.
Origin origin_of(const Context& run, const trace::SourceLinks& written);

} // namespace doclint::doxygen
