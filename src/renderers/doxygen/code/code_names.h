#pragma once

#include "../comments.h"
#include "doclint/symbols/cpp/index.h"

#include <mutex>

namespace doclint::doxygen {

/// What a comment tells of the scopes in which its names are looked up.
struct CommentScope {
  CommentScope() = default;
  CommentScope(std::string_view file, const Comment& comment);

  std::string_view path;
  Span span;
  bool documents_next = false;    ///< it belongs to the declaration behind it
  std::vector<std::string> named; ///< by `\class`, `\fn`, `\relates` and their kin
};

enum class Standing : std::uint8_t {
  declared,
  supplied,    ///< a macro, a comment or unparsed text spells it
  foreign,     ///< the inputs do not define its outermost scope
  absent,      ///< it is unqualified, and nothing declares it
  misplaced,   ///< it is declared, but cannot be seen from the comment
  no_member,   ///< a class or namespace of the inputs lacks it
  no_overload, ///< no function of that name has these parameters
};

struct NameLookup {
  Standing standing;
  /// Always set for `supplied`; for a miss, what may yet declare it.
  std::optional<Doubt> doubt{};
  cpp::Symbols found{};
  const cpp::Symbol* scope = nullptr; ///< for `no_member`
  std::string missing{};              ///< the part that was not found
  /// For `misplaced` and `no_member`: a symbol of that name that may be meant; else null.
  const cpp::Symbol* elsewhere = nullptr;
};

/// Looks up the C and C++ names of comments as Doxygen does: in what the comment documents, then
/// in each scope around that. Once it is filled, any thread may use it.
class CodeNames {
public:
  CodeNames(const Context& run, const Project& project);

  void add(const Comment& comment, const std::string& path);
  /// For text that is not parsed: each word may be declared, in any scope.
  void add_words(std::string_view text, const Doubt& why);

  NameLookup find(std::string_view written, const CommentScope& from = {}) const;
  /// `written` with its mistake mended, so that it is found from there; else empty.
  Suggestion suggestion(std::string_view written, const CommentScope& from,
                        const NameLookup& miss) const;

  const cpp::Index& index() const { return index_; }
  /// The comment or unparsed text that could declare the name; else null.
  const Doubt* supplier_of(std::string_view name) const;
  /// Whether the code calls or qualifies this name, as it may one of another library.
  bool is_used(std::string_view name) const;
  /// Whether the name starts with a `prefix_` that marks a good part of the project's own.
  bool has_own_prefix(std::string_view name) const;

private:
  cpp::Symbols scopes_of(const CommentScope& comment) const;
  NameLookup check_parameters(const CName& name, const cpp::Symbols& scopes,
                              cpp::Symbols found) const;
  NameLookup missing_member(const cpp::Lookup& miss, const std::string& name) const;
  NameLookup unseen(const CName& name, const cpp::Lookup& miss, const cpp::Symbols& scopes) const;
  bool adopts(const cpp::Symbol& scope) const;

  const FileSystem& files_;
  const cpp::Index& index_;
  std::vector<Doubt> suppliers_;
  StringMap<std::size_t> supplied_; ///< an index into `suppliers_` for each word
  StringMap<Place> adopters_;       ///< classes that `\relates` or `\extends` gives more members
  StringSet own_prefixes_;
  mutable std::once_flag uses_read_;
  mutable StringSet uses_;
};

} // namespace doclint::doxygen
