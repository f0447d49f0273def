#pragma once

#include "doclint/symbols/cpp/file_set.h"
#include "doclint/symbols/cpp/setup.h"

namespace doclint::doxygen {

/// `ns::Box<T>#get(int) const` as "ns", "Box", "get".
std::vector<std::string> name_parts(std::string_view written);
/// The letters and digits of a name in lower case: which no way of making an id changes.
std::string letters_of(std::string_view name);

/// The pages, sections, groups and files of a project. They are visible from every comment.
class Labels {
public:
  void add_file(const std::string& path);
  void add_markdown(const std::string& path, const Setup& setup);
  void add(const Declaration& declaration, const std::string& path);

  /// Never dead: gives nothing for a name that is no label.
  std::optional<Resolution> find(std::string_view written) const;
  Suggestion nearest(std::string_view written) const;
  /// The file that defines the group; else null.
  const std::string* group(std::string_view name) const;
  Suggestion nearest_group(std::string_view name) const;
  /// The Markdown files that a page id such as `md_docs_2intro` may mean, by its last letters.
  std::vector<std::string> markdown_files_for(std::string_view id) const;
  /// Whether GitHub would give some Markdown heading this id.
  bool is_heading(std::string_view id) const { return headings_.contains(id); }
  const FileSet& files() const { return files_; }

private:
  std::optional<Resolution> find_markdown_page(std::string_view id) const;

  StringMap<std::string> labels_; ///< with the file that defines each
  StringMap<std::string> groups_; ///< likewise
  StringSet headings_;
  StringSet directory_paths_;
  FileSet directories_;
  FileSet files_;
  StringMap<std::vector<std::string>> markdown_by_letters_; ///< of the file's own name
  StringMap<std::string> markdown_letters_; ///< of each file's id, where its start is known
  LazyNameIndex near_labels_;
  LazyNameIndex near_groups_;
};

} // namespace doclint::doxygen
