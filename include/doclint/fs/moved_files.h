#pragma once

#include "doclint/fs/file_system.h"

namespace doclint {

/// A file or directory before and after a change. The paths may be the same.
struct Move {
  std::string from;
  std::string to;
};

/// Another file system as it would be after some moves. Nothing is copied.
class MovedFiles final : public FileSystem {
public:
  MovedFiles(const FileSystem& below, std::vector<Move> moves)
      : below_(below), moves_(std::move(moves)) {}

  /// Where a path was before the moves; empty if they took it away.
  std::string old_path_of(const std::string& path) const;
  std::string new_path_of(const std::string& old_path) const;

  DirectoryListing list(const std::string& directory) const override;
  ListedName examine(const std::string& path) const override;
  std::string link_target(const std::string& path) const override;
  std::string_view read(const std::string& path, std::string& buffer,
                        std::size_t most) const override;
  std::optional<std::int64_t> modified(const std::string& path) const override;

private:
  const FileSystem& below_;
  std::vector<Move> moves_;
};

} // namespace doclint
