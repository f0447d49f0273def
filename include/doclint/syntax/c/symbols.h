#pragma once

#include "doclint/base/span.h"
#include "doclint/base/strings.h"
#include "doclint/syntax/c/names.h"

namespace doclint {

/// A `#define`.
struct CDefine {
  std::string name;
  std::uint32_t offset = 0; ///< of the name
  bool takes_arguments = false;
  bool is_variadic = false; ///< the last parameter takes the remaining arguments
  std::vector<std::string> parameters{};
  std::vector<std::string> body{}; ///< tokens
};
/// Those of every branch but `#if 0`, in order.
std::vector<CDefine> c_defines(std::string_view source);

/// The macros that a file is read with.
struct CMacroTable {
  /// By name. The last definition is expanded; the others may declare their words.
  StringMap<std::vector<CDefine>> defines{};
  StringSet fixed{};       ///< no `#define` of the file replaces these
  bool expands_all = true; ///< else only those of `defines`, and none that the file adds
};

enum class CKind : std::uint8_t {
  name_space,
  class_type,
  struct_type,
  union_type,
  enum_type,
  enumerator,
  function,
  variable,
  type_alias,
  concept_name,
  namespace_alias,
  using_declaration, ///< `using ns::name;`
  using_directive,   ///< `using namespace ns;` and `using enum E;`, which have no name
  macro,
};
constexpr bool is_class(CKind kind) {
  return kind >= CKind::class_type && kind <= CKind::union_type;
}
/// Whether braces of this kind hold names.
constexpr bool is_scope(CKind kind) { return kind <= CKind::enum_type; }

/// A base class, or what an alias or a `using` names. `parts` is empty if that is computed.
struct CReference {
  CName name;
  std::uint32_t offset = 0;
};

inline constexpr std::uint32_t c_file_scope = UINT32_MAX;

struct CSymbol {
  CKind kind;
  std::string name{};                   ///< empty for an anonymous one
  std::vector<std::string> qualifier{}; ///< "A" of `void A::f() {}`
  std::uint32_t parent = c_file_scope;  ///< an index of an earlier symbol
  std::uint32_t offset = 0;             ///< of the name, or of the macro call that made it
  Span body{};                          ///< empty for a forward declaration
  std::vector<CReference> references{};
  CParameters parameters{};
  bool is_const = false;
  bool is_transparent = false; ///< its members are also its parent's, as a plain enum's are
  bool is_friend = false;
  bool is_private = false;
  bool is_conditional = false; ///< within an `#if` that is no include guard
  bool is_specialised = false; ///< `name<int>`, or a member of such a type
  bool has_code = false;       ///< a function with its body
};

/// Text in a scope that may declare more than was read.
struct CGap {
  enum class Kind : std::uint8_t {
    include,    ///< an `#include` between braces
    macro_call, ///< of a macro that was not expanded, or has several definitions
    lone_macro, ///< an unexpanded one on a line of its own, which may open a namespace
    unbalanced, ///< the braces do not match, so the scopes are unreliable
  };
  Kind kind;
  std::uint32_t parent = c_file_scope;
  std::uint32_t offset = 0;
  std::string macro{};
  std::vector<std::string> words{}; ///< those that it may declare
};

struct CSymbols {
  std::vector<CSymbol> symbols; ///< without macros, and without what functions' bodies hold
  std::vector<CGap> gaps;
};

/// What a C, C++ or CUDA file declares. Every branch of an `#if` is read, but for `#if 0` and for
/// those that open again what the first one opened. Expansion stops after 64 tokens for each of
/// the file's, and leaves a gap.
CSymbols c_symbols(std::string_view source, const CMacroTable& macros);

/// What one declaration declares, such as the argument of Sphinx's `cpp:function`.
std::optional<CSymbol> c_declared(std::string_view declaration);

} // namespace doclint
