#pragma once

#include "doclint/symbols/cpp/file_set.h"
#include "doclint/syntax/c/declarations.h"
#include "doclint/syntax/doxygen/declarations.h"

namespace doclint::doxygen {

enum class Standing : std::uint8_t {
  label,     ///< a page, section, group or file
  declared,  ///< in the code
  generated, ///< a macro could declare it
  foreign,   ///< it lies in a scope that the inputs do not define
  absent,
  no_member, ///< a class of the inputs lacks it
};

/// `ns::Box<T>#get(int) const` as "ns", "Box", "get".
std::vector<std::string> name_parts(std::string_view written);

/// What a project's inputs offer to `\ref` and its kin. Scopes go by their last name, and an
/// unqualified name is visible everywhere, so an error here always means fewer findings.
class Names {
public:
  void add_file(const std::string& path);
  void add(const Declaration& declaration);
  void add(const COutline& outline);
  /// For text that is not parsed: each word may be declared, in any scope.
  void add_words(std::string_view text);
  /// Call once, after the last addition.
  void finish();

  Standing standing(std::string_view written) const;
  /// `written` with its mistaken part replaced; empty if nothing comes close.
  std::string suggestion(std::string_view written) const;

  bool is_type(std::string_view name) const { return types_.contains(name); }
  bool is_namespace(std::string_view name) const { return namespaces_.contains(name); }
  bool has_namespaces() const { return !namespaces_.empty(); }
  /// Whether GitHub would give some Markdown heading this id.
  bool is_heading(std::string_view id) const { return headings_.contains(id); }
  bool is_called(std::string_view name) const { return calls_.contains(name); }
  bool macro_could_make(std::string_view name) const;
  /// Whether a name or label of the project starts with the same `prefix_`.
  bool shares_prefix(std::string_view name) const;
  const FileSet& files() const { return files_; }

private:
  struct Type {
    StringSet members;
    StringSet bases;
    bool is_complete = true;
    LazyNameIndex near_members;
  };
  struct Lookup {
    Standing standing;
    std::size_t part = 0; ///< the one that decided
  };

  bool is_label(std::string_view written) const;
  Lookup look_up(const std::vector<std::string>& parts) const;
  Standing standing_anywhere(std::string_view name) const;
  Standing standing_in_type(const std::string& type, std::string_view name) const;

  StringSet labels_;
  StringSet headings_;
  StringSet directories_;
  FileSet files_;
  StringSet declared_;
  StringSet anywhere_; ///< words of macros and of `\fn`, whose scope is not known
  StringSet namespaces_;
  StringSet aliases_;
  StringSet calls_;
  StringSet prefixes_;
  StringMap<Type> types_;
  StringSet adopters_;
  std::vector<CMacro> macros_;
  std::vector<CMacro> macro_uses_;
  StringSet pasted_; ///< what `##` may join to something else
  LazyNameIndex near_labels_;
  LazyNameIndex near_declared_;
};

} // namespace doclint::doxygen
