#pragma once

#include "doclint/symbols/cpp/file_set.h"
#include "doclint/syntax/c/declarations.h"
#include "doclint/syntax/doxygen/declarations.h"

namespace doclint::doxygen {

enum class Standing : std::uint8_t {
  label,     ///< a page, section, group or file
  declared,  ///< in the code
  generated, ///< a macro or unparsed text could declare it
  foreign,   ///< it lies in a scope that the inputs do not define
  absent,
  no_member, ///< a class of the inputs lacks it
};

/// `ns::Box<T>#get(int) const` as "ns", "Box", "get".
std::vector<std::string> name_parts(std::string_view written);

struct NameLookup {
  Standing standing;
  /// Set for `generated` and `foreign`, and for a label that is only presumed.
  std::optional<Doubt> doubt{};
  std::string file{};   ///< that defines a label; empty for one of Doxygen's own
  std::size_t part = 0; ///< which of the `name_parts` decided
};

/// What a project's inputs offer to `\ref` and its kin. Scopes go by their last name, and an
/// unqualified name is visible everywhere: both can hide a dead link, but never invent one.
class Names {
public:
  void add_file(const std::string& path);
  void add(const Declaration& declaration, const std::string& path);
  void add(const COutline& outline, const std::string& path);
  /// For text that is not parsed: each word may be declared, in any scope.
  void add_words(std::string_view text, const Doubt& why);
  /// Call once, after the last addition.
  void finish();

  NameLookup find(std::string_view written) const;
  /// `written` with its mistaken part replaced; empty if nothing comes close.
  std::string suggestion(std::string_view written) const;

  bool is_type(std::string_view name) const { return types_.contains(name); }
  bool is_namespace(std::string_view name) const { return namespaces_.contains(name); }
  bool has_namespaces() const { return !namespaces_.empty(); }
  /// Whether GitHub would give some Markdown heading this id.
  bool is_heading(std::string_view id) const { return headings_.contains(id); }
  bool is_called(std::string_view name) const { return calls_.contains(name); }
  /// The macro or unparsed text that could declare the name; else null.
  const Doubt* supplier_of(std::string_view name) const;
  /// Whether a name or label of the project starts with the same `prefix_`.
  bool shares_prefix(std::string_view name) const;
  const FileSet& files() const { return files_; }

private:
  struct Type {
    StringSet members;
    StringMap<Place> bases;
    std::optional<Place> include; ///< an `#include` in its body, which may add members
    LazyNameIndex near_members;
  };
  struct Macro {
    CMacro macro;
    std::size_t supplier; ///< an index into `suppliers_`
  };

  std::optional<NameLookup> find_label(std::string_view written) const;
  NameLookup look_up(const std::vector<std::string>& parts) const;
  NameLookup find_anywhere(std::string_view name) const;
  NameLookup find_in_type(const std::string& type, std::string_view name) const;
  NameLookup generated_or(Standing otherwise, std::string_view name) const;

  StringMap<std::string> labels_; ///< with the file that defines each
  StringSet headings_;
  StringSet directory_paths_;
  FileSet directories_;
  FileSet files_;
  StringSet declared_;
  StringSet namespaces_;
  StringSet aliases_;
  StringSet calls_;
  StringSet prefixes_;
  StringMap<Type> types_;
  StringSet adopters_; ///< classes that `\relates` or `\extends` gives more members
  std::vector<Macro> macros_;
  std::vector<Macro> macro_uses_;
  /// The cause of a macro's doubt points at the macro's name.
  std::vector<Doubt> suppliers_;
  StringMap<std::size_t> anywhere_; ///< words of macros and of `\fn`, with their suppliers
  StringMap<std::size_t> pasted_;   ///< words that `##` may join to others, with their suppliers
  LazyNameIndex near_labels_;
  LazyNameIndex near_declared_;
};

} // namespace doclint::doxygen
