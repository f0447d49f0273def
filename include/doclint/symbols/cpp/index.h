#pragma once

#include "doclint/base/name_index.h"
#include "doclint/symbols/cpp/projects.h"
#include "doclint/syntax/c/symbols.h"

#include <deque>

// The qualified names of a C or C++ project. To look up what a comment names:
//
//   const cpp::Index& index = run.shared<cpp::Indexes>().of(project);   // built on first use
//   const cpp::Symbol& from = index.scope_at(path, comment.span.begin); // or a documented class
//   const CName name = parse_c_name("Box::get(int) const");
//   const cpp::Lookup lookup = index.find(from, name);
//   if (lookup.found.empty()) {
//     // dead_unless(lookup.doubt, …): `lookup.scope` lacks `name.parts[lookup.part]`.
//     // `nearest` mends a typo, and `named` finds the name in another namespace.
//   } else if (name.parameters) {
//     // Compare with the `parameters` and `is_const` of each function in `lookup.found`.
//   }
//
// A renderer with another order of lookup walks `Symbol::parent` itself, and asks `member`.
// The index knows nothing of comments: what `\fn` or `\relates` adds is the renderer's matter.
namespace doclint::cpp {

/// One namespace or type, however often it is opened or specialised; else one declaration.
struct Symbol {
  CKind kind = CKind::name_space;
  std::string name{};
  const Symbol* parent = nullptr; ///< null for the global namespace
  const std::string* path = nullptr;
  std::uint32_t offset = 0;
  CParameters parameters{};
  bool is_const = false;
  bool is_private = false;
  bool is_friend = false;      ///< such a function is a member of both its class and the namespace
  bool is_defined = false;     ///< a namespace or type whose braces were read
  bool is_conditional = false; ///< within an `#if` that is no include guard
  bool is_restated = false;    ///< specialised, or defined outside its scope: it is no new overload
  bool has_code = false;       ///< a function with its body
  bool has_other_kinds = false; ///< a `class` here and a `struct` in a specialisation, say

  struct Reference {
    CName name;
    Place place;
    const Symbol* target = nullptr; ///< the namespace or type; null if no input defines it
  };
  /// What a scope or an alias has besides.
  struct Inside {
    /// With those of inline and anonymous namespaces, plain enums and anonymous unions.
    StringMap<std::vector<const Symbol*>> members;
    /// The bases of a class, the using-directives of a namespace, or what an alias names.
    std::vector<Reference> references;
    std::optional<Doubt> include;  ///< an `#include` between its braces
    StringMap<Doubt> macro_words;  ///< what unexpanded macros between its braces may declare
    StringMap<Doubt> pasted_words; ///< and what they may join to other words
    LazyNameIndex near_members;
  };
  std::unique_ptr<Inside> inside{}; ///< null for functions, variables and the like

  Place place() const { return {path != nullptr ? *path : "", offset}; }
  /// `ns::Box::get`; empty for the global namespace.
  std::string qualified_name() const;
};
using Symbols = std::vector<const Symbol*>;

struct Lookup {
  Symbols found{}; ///< every overload, and a type beside a function of the same name
  /// The rest is for a miss. `scope` is the last one that was found; null if the first part of a
  /// relative name is missing, so that the name may be another library's.
  const Symbol* scope = nullptr;
  std::size_t part = 0; ///< the one that is missing
  /// What may supply it there: a macro (with `supplier`), an unread base, an `#include` in the
  /// body, an alias of an unread type, or `std`.
  std::optional<Doubt> doubt{};
};

/// Never changes once made, so any thread may use it.
class Index {
public:
  /// Reads the files with these macros, and with their own `#define`s: all of those if
  /// `macros.expands_all`, else the ones in `also_expanded`.
  Index(const Context& run, std::vector<std::string> paths, CMacroTable macros,
        const StringSet& also_expanded = {});
  Index(const Index&) = delete;
  Index& operator=(const Index&) = delete;

  const Symbol& global() const { return symbols_.front(); }
  const std::vector<std::string>& paths() const { return paths_; }
  /// The innermost namespace or type whose braces hold the offset.
  const Symbol& scope_at(std::string_view path, std::uint32_t offset) const;
  /// The first symbol whose name stands at or behind the offset, as the one that a comment
  /// documents does; null if there is none.
  const Symbol* declared_after(std::string_view path, std::uint32_t offset) const;

  /// A name in one scope, its bases and what its using-directives bring; through an alias too.
  Lookup member(const Symbol& scope, std::string_view name) const;
  /// Tries the whole name in `from` and in each scope around it. A miss tells of the attempt that
  /// came furthest.
  Lookup find(const Symbol& from, const CName& name) const;
  /// Every symbol with this last name, in any scope.
  std::span<const Symbol* const> named(std::string_view name) const;
  /// The member of `scope` or of its bases that `name` may be a slip for; else empty.
  Suggestion nearest(const Symbol& scope, std::string_view name) const;
  /// The same among the names of all scopes.
  Suggestion nearest_anywhere(std::string_view name) const;
  /// Whether all the symbols called `name` stand in one scope, as overloads do.
  bool is_one_name(std::string_view name) const;
  /// What may declare the name in one scope or another.
  const Doubt* supplier_anywhere(std::string_view name) const;

private:
  class Builder;
  struct File {
    std::vector<std::pair<std::uint32_t, const Symbol*>> scopes; ///< from each offset on
    std::vector<std::pair<std::uint32_t, const Symbol*>> names;
  };
  Lookup find_from(const Symbol& scope, const CName& name) const;

  std::vector<std::string> paths_;
  std::deque<Symbol> symbols_;
  StringMap<File> files_;
  StringMap<Symbols> by_name_;
  LazyNameIndex near_names_;
  StringMap<Doubt> macro_words_;  ///< those of all scopes
  StringMap<Doubt> in_any_scope_; ///< names whose scope a macro or a lost brace may hide
};

/// The index of each Doxygen project of a run: its C and C++ inputs, with macros expanded as
/// `MACRO_EXPANSION`, `PREDEFINED` and their kin say.
class Indexes {
public:
  explicit Indexes(const Context& run) : run_(run) {}
  const Index& of(const doxygen::Project& project) const;

private:
  const Context& run_;
  mutable OnceMap<std::unique_ptr<const Index>> indexes_;
};

} // namespace doclint::cpp
