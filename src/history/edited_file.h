#pragma once

#include "doclint/history/changes.h"

namespace doclint {

/// One version of a file.
struct FileVersion {
  std::string text;
  std::vector<std::string_view> lines{}; ///< views into `text`
  /// The indices of the lines that the other version has less often, in order.
  std::vector<std::size_t> own{};
};

/// A text file before and after the change. Lines that only moved count as unchanged.
class EditedFile {
public:
  EditedFile(std::string before, std::string after, bool is_page);
  EditedFile(const EditedFile&) = delete;
  EditedFile& operator=(const EditedFile&) = delete;

  const FileVersion& before() const { return before_; }
  const FileVersion& after() const { return after_; }
  /// `name` is an identifier, a label, or a heading's title or id.
  std::optional<Renaming> renaming_of(std::string_view name) const;
  /// Whether a removed line defines or spells the name, and no added line does.
  bool removes(std::string_view name) const;

private:
  FileVersion before_;
  FileVersion after_;
  bool is_page_;
  Lazy<StringMap<Renaming>> renamings_;
  Lazy<StringSet> removed_names_;
};

/// The names that the version's own lines spell outside comments.
std::vector<std::string_view> own_names(const FileVersion& version, bool is_page);

} // namespace doclint
