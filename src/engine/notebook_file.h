#pragma once

#include "doclint/fs/file_system.h"
#include "doclint/syntax/notebook/notebook.h"

namespace doclint {

/// Leads from the text of a notebook's cells, which its spans index, back into its JSON. That is
/// read again only when there is something to show or to edit, as outputs make it large.
/// One thread uses it.
class NotebookFile {
public:
  NotebookFile(const FileSystem& files, const std::string& path);
  NotebookFile(const NotebookFile&) = delete;
  NotebookFile& operator=(const NotebookFile&) = delete;

  /// Gives a place in the cells its line and column in the file, and its cell.
  void relocate(Location& location) const;
  /// For each line of the cells, its number in the file.
  std::vector<std::uint32_t> line_numbers() const;
  /// Of edits that were made for `cells`. Nothing if the file has other cells by now, or if an edit
  /// cannot be made.
  std::optional<Fix> fix_of(const std::vector<Edit>& edits, std::string_view cells) const;
  /// The file with those edits, which are in order, as far as they can be made.
  std::string edited(const std::vector<Edit>& edits) const;

private:
  std::string json_;
  Notebook notebook_;
  LineIndex lines_;
  mutable std::optional<std::uint64_t> hash_;
};

} // namespace doclint
