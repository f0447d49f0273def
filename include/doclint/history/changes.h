#pragma once

#include "doclint/base/lazy.h"
#include "doclint/core/resolution.h"
#include "doclint/fs/old_tree.h"

#include <map>

namespace doclint {

class EditedFile;

/// What became of the name of a heading, a label or an item of code.
struct Renaming {
  std::string old_name;
  /// As a link may spell it, the likeliest first.
  std::vector<std::string> spellings;
  std::string shown; ///< the new name as its file has it
  std::uint32_t line;
  /// It is the same heading or label beyond doubt, so links may be edited to follow it.
  bool is_certain;
};

/// A change that has not been made, whose old tree is the present one.
struct PlannedChange {
  const FileSystem& before;
  std::map<std::string, std::string> moves; ///< of files, from the old path to the new
  std::vector<std::string> edited;
};

/// What differs between the old tree and today's. Any thread may use it.
class Changes {
public:
  /// `unsaved` are files that may differ from the disk. Throws FileError.
  Changes(const OldTree& old, const FileTree& today, std::span<const std::string> unsaved);
  /// `today` is the tree after the change. Throws FileError.
  Changes(const PlannedChange& planned, const FileTree& today);
  ~Changes();

  /// Where one of today's files was; empty if it is new or has no past.
  std::string old_path_of(const std::string& path) const;
  /// Where an old file or directory is today; empty if it is gone.
  std::string new_path_of(const std::string& old_path) const;

  /// Whether a word of the text stood in a line or a path that is gone. If none did, a link with
  /// that text has not lost its target.
  bool removes_word_of(std::string_view text) const;
  /// Whether the change wrote that line.
  bool adds(const Place& place) const;
  /// Of the parts of the target's key that `link` spells, the innermost one that was renamed.
  std::optional<Renaming> renaming_of(const Target& old, std::string_view link) const;
  /// Whether the target's name left its file and came to no other of that kind.
  bool removes(const Target& old) const;

private:
  bool had(const std::string& path) const;
  bool lacks_past(const std::string& path) const;
  void note_move(const std::string& old_path, std::string_view words);
  void compare(const std::string& old_path);
  const EditedFile* edits_of(const std::string& old_path) const;
  const std::vector<std::string>& added_files() const;
  void note_removed_words(std::string_view text);

  const FileSystem& old_;
  const OldTree* commit_ = nullptr; ///< null for a planned change
  const FileTree& today_;
  std::map<std::string, std::string> moves_; ///< from the old path; to nothing for a deleted file
  StringMap<std::string> origins_;           ///< from the new path
  StringMap<std::unique_ptr<EditedFile>> edited_; ///< by the old path
  StringSet removed_words_;
  Lazy<std::vector<std::string>> added_files_;
  Lazy<StringSet> added_names_; ///< each after the extension of its file
};

} // namespace doclint
